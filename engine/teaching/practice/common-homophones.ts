// Words that sound alike in a widely spoken accent, in groups. `npm run homophones` makes the English
// ones from the CMU Pronouncing Dictionary. The others are model-written.
// A word with `?` is rare or foreign, and is more likely typed as a misspelling than meant.

import { ENGLISH } from './english-homophones';

const FRENCH = `a à as,ai es est et,aile elle elles ailes,air aire ère,amande amende,ancre encre,
  au aux eau eaux haut,auteur hauteur,autel hôtel,bal balle,balai ballet,boue bout,ça sa,camp quand,
  cane canne,car quart,ce se,celle sel selle,cent sang sans sent,cerf serre sert,ces ses c'est s'est sais sait,
  chaîne chêne,chair chaire cher chère,champ chant,chœur cœur choeur coeur,col colle,compte comte conte,
  coq coque,cor corps,cou coup coût,cour cours court,cygne signe,dans dent d'en,date datte,do dos,
  doigt doit dois,du dû,faim fin,fait fée fais,fil file,foi foie fois,la là l'a,lai laid lait les,leur leurs l'heure,
  lire lyre,ma m'a,mai mais mes met mets,maire mer mère,maître mètre mettre,mal malle,maux mot,moi mois,
  mon mont m'ont,mur mûr mûre,né nez,ni nid n'y,nom non,on ont,ou où houx août,pain peint pin,pair paire père,
  par part pars,pâte patte,pause pose,peau pot,peu peut peux,poids pois,poing point,porc port,près prêt,
  pris prix,quel quelle qu'elle,reine renne,roue roux,sain saint sein,sale salle,saut sceau seau sot,
  scie si ci s'y,soi soie soit,sol sole,son sont,sou sous,sur sûr,ta t'a tas,tant temps,tante tente,
  thon ton t'ont,toi toit,tous tout toux,vain vin vingt,veau vos vaut,ver verre vers vert,voie voix vois voit`;

const SPANISH = `a ha ah,abría habría,ablando hablando,ala hala,arrollo arroyo,as has haz,asar azar,asia hacia,
  asta hasta,ay hay,baca vaca,bacilo vacilo,barón varón,basta vasta,basto vasto,baya valla vaya,bello vello,
  bienes vienes,bota vota,botar votar,cabo cavo,callado cayado,calló cayó,casa caza,casar cazar,cegar segar,
  cerrar serrar,cien sien,ciento siento,ciervo siervo,cima sima,cocer coser,de dé,desecho deshecho,e he,
  echa hecha,echo hecho,el él,errar herrar,grabar gravar,halla haya aya,hierba hierva,hojear ojear,hola ola,
  honda onda,hora ora,hoya olla,huso uso,mas más,masa maza,mi mí,pollo poyo,poso pozo,que qué,rallar rayar,
  rebelar revelar,sabia savia,se sé,si sí,sumo zumo,tasa taza,te té,tu tú,tubo tuvo,ves vez`;

const GERMAN = `ahle aale,bald ballt,bis biss,blüte blühte,bot boot,bund bunt,das dass,ehre ähre,fast fasst,
  feld fällt,felle fälle,ferse verse,fetter vetter,fiel viel,frist frisst,gewand gewandt,grad grat,hast hasst,
  held hält,hemd hemmt,heute häute,ist isst,kante kannte,küste küsste,laib leib,laichen leichen,lärche lerche,
  leere lehre,leeren lehren,leute läute,lid lied,mahl mal,mahlen malen,man mann,meer mehr,miene mine,
  nahmen namen,rad rat,rain rein rhein,saite seite,seen sehen,seid seit,sohle sole,stadt statt,ställe stelle,
  stiel stil,tod tot,uhr ur,wagen waagen,wahl wal,wahr war,wahre ware,waise weise,wände wende,weg weck,
  wellen wällen,wider wieder,wird wirt`;

export const COMMON_HOMOPHONES: Readonly<Record<string, readonly string[] | undefined>> = {
  en: ENGLISH.split(/,\s*/),
  fr: FRENCH.split(/,\s*/),
  es: SPANISH.split(/,\s*/),
  de: GERMAN.split(/,\s*/),
};
