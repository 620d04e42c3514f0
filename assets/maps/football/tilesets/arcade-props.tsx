<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="arcade-props" tilewidth="436" tileheight="393" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="arcade-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="arcade-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="arcade-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="436" height="170" source="arcade-props/regulars-a-0.png" />
  <animation>
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
  </animation>
 </tile>
 <tile id="4">
  <image width="436" height="170" source="arcade-props/regulars-a-1.png" />
  <animation>
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
   <frame tileid="3" duration="150" />
  </animation>
 </tile>
 <tile id="5">
  <image width="436" height="170" source="arcade-props/regulars-a-2.png" />
  <animation>
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
  </animation>
 </tile>
 <tile id="6">
  <image width="436" height="170" source="arcade-props/regulars-a-3.png" />
  <animation>
   <frame tileid="6" duration="150" />
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
  </animation>
 </tile>
 <tile id="7">
  <image width="436" height="170" source="arcade-props/regulars-b-0.png" />
  <animation>
   <frame tileid="7" duration="150" />
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
   <frame tileid="10" duration="150" />
  </animation>
 </tile>
 <tile id="8">
  <image width="436" height="170" source="arcade-props/regulars-b-1.png" />
  <animation>
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
   <frame tileid="10" duration="150" />
   <frame tileid="7" duration="150" />
  </animation>
 </tile>
 <tile id="9">
  <image width="436" height="170" source="arcade-props/regulars-b-2.png" />
  <animation>
   <frame tileid="9" duration="150" />
   <frame tileid="10" duration="150" />
   <frame tileid="7" duration="150" />
   <frame tileid="8" duration="150" />
  </animation>
 </tile>
 <tile id="10">
  <image width="436" height="170" source="arcade-props/regulars-b-3.png" />
  <animation>
   <frame tileid="10" duration="150" />
   <frame tileid="7" duration="150" />
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
  </animation>
 </tile>
 <tile id="11">
  <image width="436" height="170" source="arcade-props/regulars-c-0.png" />
  <animation>
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
  </animation>
 </tile>
 <tile id="12">
  <image width="436" height="170" source="arcade-props/regulars-c-1.png" />
  <animation>
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="13">
  <image width="436" height="170" source="arcade-props/regulars-c-2.png" />
  <animation>
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
  </animation>
 </tile>
 <tile id="14">
  <image width="436" height="170" source="arcade-props/regulars-c-3.png" />
  <animation>
   <frame tileid="14" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
  </animation>
 </tile>
 <tile id="15">
  <image width="52" height="52" source="arcade-props/bulb-0.png" />
  <animation>
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
  </animation>
 </tile>
 <tile id="16">
  <image width="52" height="52" source="arcade-props/bulb-1.png" />
  <animation>
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
 </tile>
 <tile id="17">
  <image width="52" height="52" source="arcade-props/bulb-2.png" />
  <animation>
   <frame tileid="17" duration="260" />
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
  </animation>
 </tile>
</tileset>
