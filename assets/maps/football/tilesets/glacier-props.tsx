<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glacier-props" tilewidth="444" tileheight="393" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="234" height="393" source="glacier-props/goal-far.png" />
 </tile>
 <tile id="1">
  <image width="234" height="393" source="glacier-props/goal-near.png" />
 </tile>
 <tile id="2">
  <image width="234" height="393" source="glacier-props/goal-net.png" />
 </tile>
 <tile id="3">
  <image width="444" height="190" source="glacier-props/penguins-a-0.png" />
  <animation>
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
  </animation>
 </tile>
 <tile id="4">
  <image width="444" height="190" source="glacier-props/penguins-a-1.png" />
  <animation>
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="3" duration="170" />
  </animation>
 </tile>
 <tile id="5">
  <image width="444" height="190" source="glacier-props/penguins-a-2.png" />
  <animation>
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
  </animation>
 </tile>
 <tile id="6">
  <image width="444" height="190" source="glacier-props/penguins-a-3.png" />
  <animation>
   <frame tileid="6" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
  </animation>
 </tile>
 <tile id="7">
  <image width="444" height="190" source="glacier-props/penguins-b-0.png" />
  <animation>
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
  </animation>
 </tile>
 <tile id="8">
  <image width="444" height="190" source="glacier-props/penguins-b-1.png" />
  <animation>
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
  </animation>
 </tile>
 <tile id="9">
  <image width="444" height="190" source="glacier-props/penguins-b-2.png" />
  <animation>
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
  </animation>
 </tile>
 <tile id="10">
  <image width="444" height="190" source="glacier-props/penguins-b-3.png" />
  <animation>
   <frame tileid="10" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
  </animation>
 </tile>
 <tile id="11">
  <image width="444" height="190" source="glacier-props/penguins-c-0.png" />
  <animation>
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
  </animation>
 </tile>
 <tile id="12">
  <image width="444" height="190" source="glacier-props/penguins-c-1.png" />
  <animation>
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
  </animation>
 </tile>
 <tile id="13">
  <image width="444" height="190" source="glacier-props/penguins-c-2.png" />
  <animation>
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
  </animation>
 </tile>
 <tile id="14">
  <image width="444" height="190" source="glacier-props/penguins-c-3.png" />
  <animation>
   <frame tileid="14" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
  </animation>
 </tile>
 <tile id="15">
  <image width="168" height="340" source="glacier-props/steam-0.png" />
  <animation>
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
  </animation>
 </tile>
 <tile id="16">
  <image width="168" height="340" source="glacier-props/steam-1.png" />
  <animation>
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="15" duration="130" />
  </animation>
 </tile>
 <tile id="17">
  <image width="168" height="340" source="glacier-props/steam-2.png" />
  <animation>
   <frame tileid="17" duration="130" />
   <frame tileid="18" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
  </animation>
 </tile>
 <tile id="18">
  <image width="168" height="340" source="glacier-props/steam-3.png" />
  <animation>
   <frame tileid="18" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
  </animation>
 </tile>
</tileset>
