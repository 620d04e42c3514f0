<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour-3v3" tilewidth="3594" tileheight="2007" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="3594" height="2007" source="harbour-3v3/backdrop.png" />
 </tile>
 <tile id="1">
  <image width="3594" height="78" source="harbour-3v3/railing.png" />
 </tile>
 <tile id="2">
  <image width="264" height="174" source="harbour-3v3/plinth.png" />
 </tile>
</tileset>
