<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="harbour-props" tilewidth="396" tileheight="393" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="harbour-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="harbour-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="harbour-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="396" height="170" source="harbour-props/passengers-a-0.png" />
  <animation>
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
  </animation>
 </tile>
 <tile id="4">
  <image width="396" height="170" source="harbour-props/passengers-a-1.png" />
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="3" duration="200" />
  </animation>
 </tile>
 <tile id="5">
  <image width="396" height="170" source="harbour-props/passengers-a-2.png" />
  <animation>
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
  </animation>
 </tile>
 <tile id="6">
  <image width="396" height="170" source="harbour-props/passengers-a-3.png" />
  <animation>
   <frame tileid="6" duration="200" />
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
  </animation>
 </tile>
 <tile id="7">
  <image width="396" height="170" source="harbour-props/passengers-b-0.png" />
  <animation>
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
  </animation>
 </tile>
 <tile id="8">
  <image width="396" height="170" source="harbour-props/passengers-b-1.png" />
  <animation>
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="7" duration="180" />
  </animation>
 </tile>
 <tile id="9">
  <image width="396" height="170" source="harbour-props/passengers-b-2.png" />
  <animation>
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
  </animation>
 </tile>
 <tile id="10">
  <image width="396" height="170" source="harbour-props/passengers-b-3.png" />
  <animation>
   <frame tileid="10" duration="180" />
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
  </animation>
 </tile>
 <tile id="11">
  <image width="396" height="170" source="harbour-props/passengers-c-0.png" />
  <animation>
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
  </animation>
 </tile>
 <tile id="12">
  <image width="396" height="170" source="harbour-props/passengers-c-1.png" />
  <animation>
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
  </animation>
 </tile>
 <tile id="13">
  <image width="396" height="170" source="harbour-props/passengers-c-2.png" />
  <animation>
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
  </animation>
 </tile>
 <tile id="14">
  <image width="396" height="170" source="harbour-props/passengers-c-3.png" />
  <animation>
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
  </animation>
 </tile>
</tileset>
