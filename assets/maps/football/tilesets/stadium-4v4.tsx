<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stadium-4v4" tilewidth="3918" tileheight="2187" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="3918" height="2187" source="stadium-4v4/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="3918" height="54" source="stadium-4v4/balcony.png" />
 </tile>
 <tile id="2">
  <image width="3918" height="87" source="stadium-4v4/boards.png" />
 </tile>
</tileset>
