<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stadium-2v2" tilewidth="3264" tileheight="1824" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="3264" height="1824" source="stadium-2v2/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="3264" height="45" source="stadium-2v2/balcony.png" />
 </tile>
 <tile id="2">
  <image width="3264" height="75" source="stadium-2v2/boards.png" />
 </tile>
</tileset>
