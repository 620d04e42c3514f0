<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="arcade" tilewidth="2616" tileheight="1458" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="2616" height="1458" source="arcade/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="2616" height="60" source="arcade/barrier.png" />
 </tile>
</tileset>
