<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ballpit" tilewidth="2616" tileheight="1458" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="2616" height="1458" source="ballpit/room.png" />
 </tile>
 <tile id="1">
  <image width="496" height="88" source="ballpit/ledge-0.png" />
 </tile>
 <tile id="2">
  <image width="496" height="88" source="ballpit/ledge-1.png" />
 </tile>
 <tile id="3">
  <image width="496" height="88" source="ballpit/ledge-2.png" />
 </tile>
 <tile id="4">
  <image width="496" height="88" source="ballpit/ledge-3.png" />
 </tile>
 <tile id="5">
  <image width="40" height="30" source="ballpit/solid.png" />
 </tile>
 <tile id="6">
  <image width="40" height="30" source="ballpit/one-way.png" />
 </tile>
</tileset>
