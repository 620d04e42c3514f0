<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="arcade-3v3" tilewidth="3594" tileheight="2007" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="3594" height="2007" source="arcade-3v3/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="3594" height="78" source="arcade-3v3/barrier.png" />
 </tile>
</tileset>
