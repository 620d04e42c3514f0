<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="markers" tilewidth="40" tileheight="30" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="40" height="30" source="markers/solid.png" />
 </tile>
 <tile id="1">
  <image width="40" height="30" source="markers/one-way.png" />
 </tile>
</tileset>
