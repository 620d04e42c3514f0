<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour" tilewidth="2616" tileheight="1458" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="2616" height="1458" source="harbour/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="2616" height="60" source="harbour/railing.png" />
 </tile>
 <tile id="2">
  <image width="264" height="174" source="harbour/plinth.png" />
 </tile>
</tileset>
