<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stadium" tilewidth="2616" tileheight="1458" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="2616" height="1458" source="stadium/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="2616" height="36" source="stadium/balcony.png" />
 </tile>
 <tile id="2">
  <image width="2616" height="63" source="stadium/boards.png" />
 </tile>
</tileset>
