# The translations are a model's, and no native speaker has checked them.

topics:
  identity:
    ask: Quels sont votre nom et votre date de naissance ?
    cues:
      - votre nom|prénom|appelez-vous|vous vous appelez|date de naissance|quel âge
  details:
    ask: Pouvez-vous m'en dire plus ?
    cues:
      - (dire|dites) .. (plus|davantage)|décri*|détail*|précis*|vous amène|que se passe
      - où (avez-vous|as-tu|est-ce que vous avez) mal|où (se situe|se trouve|est la douleur|ressentez|exactement)|localis*
      - quel (endroit|côté)|deux côtés
      - (type|genre) de douleur|ressemble|comment est la douleur|lancinante|sourde
  onset:
    ask: Quand cela a-t-il commencé ?
    cues:
      - depuis (quand|combien)|quand .. .. (commenc*|début*|apparu*|remarqué)|(commencé|débuté) quand|brutal*|soudain*|progressivement
      - fait combien de temps
  severity:
    ask: Quelle est l'intensité, sur 10 ?
    cues:
      - intensité|intense*|échelle|(sur|à) (10|dix)|gravité|sévère|à quel point|(est|très) (forte|fort)|quotidien|vie quotidienne
      - empêche
  course:
    ask: Est-ce que cela s'améliore ou s'aggrave ?
    says: C'est à peu près pareil.
    cues:
      - s'amélior*|s'aggrav*|empir*|évolu*|constant*|permanent*|continue|intermittent*|va et vient|de pire en pire|va mieux
  cause:
    ask: Y a-t-il eu un déclencheur, comme une blessure ?
    says: Rien de particulier ne l'a déclenché.
    cues:
      - déclench*|provoqu*|cause|causé|blessure*|traumatisme|accident|voyag*|avion|piqûre*|soulage*|effort*|repos|que faisiez
      - qui .. (aggrave|calme|améliore)|(pire|aggravé*|augmente) (quand|lorsque|après|en|par|à)|infection* récente*
      - (entourage|contact|quelqu'un) .. malade*
  tried:
    ask: Avez-vous essayé quelque chose pour cela ?
    says: Je n'ai encore rien essayé.
    cues:
      - essayé|(pris|fait) quelque chose|remède*|antalgique*|antidouleur*|qu'avez-vous pris - suicid*
  before:
    ask: Cela vous est-il déjà arrivé ?
    says: Non, c'est la première fois.
    cues:
      - déjà (arrivé|produit)|déjà (eu|ressenti) (ça|cela|ce|cette|ces)|auparavant|(ce|est) la première fois
      - épisode* (similaire*|semblable*|antérieur*|précédent*)
  other-symptoms:
    ask: Avez-vous d'autres symptômes ?
    says: Non, rien d'autre.
    cues:
      - autre* (symptôme*|signe*|trouble*|plainte*)|(symptômes|signes) associés|(remarqué|ressentez) .. autre chose
      - effets (secondaires|indésirables)
  fever:
    ask: Avez-vous de la fièvre ?
    says: Je n'ai pas de fièvre.
    cues:
      - fièvre*|fébrile|température|frisson*|sueur*|transpir*
  breathing:
    ask: Avez-vous du mal à respirer ?
    says: Je respire comme d'habitude.
    cues:
      - respir*|essouffl*|souffle|dyspnée|étouff*|manque* .. air|oreillers
      - siffl* - oreille*
  chest:
    ask: Avez-vous mal à la poitrine ?
    says: Je n'ai ni douleur à la poitrine ni palpitations.
    cues:
      - poitrine|thora*|palpitation*|tachycardie|(cœur|coeur) .. (bat|battre|emballe|vite)|battements
  dizziness:
    ask: Avez-vous des vertiges ou des malaises ?
    says: Je n'ai eu ni vertige, ni malaise, ni chute.
    cues:
      - vertige*|étourdi*|malaise*|évanoui*|syncope*|(perdu|perte de) connaissance|tête .. tourne|chute*|équilibre - cheveux
  nerves:
    ask: Avez-vous une faiblesse, un engourdissement ou de la confusion ?
    says: Je n'ai ni faiblesse, ni engourdissement, ni confusion.
    cues:
      - faible*|engourdi*|fourmi*|picotement*|confus*|convuls*|paralys*|somnol*|élocution|(mal|difficulté*) .. parler
      - (perte|perdu) .. (force|sensibilité)
  head:
    ask: Avez-vous mal à la tête ou la nuque raide ?
    says: Je n'ai pas mal à la tête, ni la nuque raide.
    cues:
      - (mal|maux|douleur*) .. (tête|crâne|cou|mâchoire)|céphalée*|migraine*|nuque|tempe|tempes|raideur du cou|mâchant
  vision:
    ask: Votre vue a-t-elle changé ?
    says: Je n'ai pas de problème aux yeux.
    cues:
      - (la|votre|ta|de) vue|vision|visuel*|œil|oeil|yeux|oculaire*|flou*|(voyez|voir) .. (double|bien)|halo*|éclairs|lumière
  vomiting:
    ask: Avez-vous des nausées ou des vomissements ?
    says: Je n'ai ni nausées ni vomissements.
    cues:
      - nausé*|vomi*|mal au (cœur|coeur)|régurgit*
  bowels:
    ask: Votre transit a-t-il changé ?
    says: Mon transit est comme d'habitude.
    cues:
      - transit|diarrhée*|constip*|selle|selles|intestin*|caca
  belly:
    ask: Avez-vous mal au ventre ?
    says: Je n'ai pas mal au ventre.
    cues:
      - ventre|abdom*|estomac|ballonn*|reflux|remontées acides|pelvi*
  bleeding:
    ask: Avez-vous des saignements ou des bleus ?
    says: Je n'ai ni saignements ni bleus.
    cues:
      - saign*|sang|sanglant*|hémorragi*|bleus|ecchymose*|hématome*|selles .. noires - prise de sang
  urine:
    ask: Avez-vous du mal à uriner ?
    says: J'urine comme d'habitude.
    cues:
      - urin*|miction*|pipi|vessie|incontinence
  skin:
    ask: Avez-vous une éruption ou un changement de la peau ?
    says: Je n'ai rien de nouveau sur la peau.
    cues:
      - peau|éruption*|cutané*|bouton*|démange*|gratte*|rougeur*|urticaire|plaque*|cloque*|grain de beauté|jaunisse|cheveux|ongle*|pus
  swelling:
    ask: Avez-vous un gonflement quelque part ?
    says: Je n'ai pas de gonflement.
    cues:
      - gonfl*|enfl*|œdème*|oedème*|grosseur*|ganglion*|boule|masse
  cough:
    ask: Est-ce que vous toussez ?
    says: Je n'ai ni toux ni rhume.
    cues:
      - toux|touss*|crach*|glaire*|expector*|rhum|rhume*|enrhum*|nez|nasal*|éternu*
  throat:
    ask: Avez-vous mal à la gorge ou du mal à avaler ?
    says: Je n'ai pas mal à la gorge et j'avale bien.
    cues:
      - gorge|aval*|déglut*|enrou*|amygdale*|(votre|la) voix|bouche
  intake:
    ask: Votre appétit ou votre poids ont-ils changé ?
    says: Je mange et je bois comme d'habitude.
    cues:
      - appétit|poids|soif|faim|maigri*|amaigri*|grossi|kilos|mange* .. (bien|moins|normalement)
  sleep:
    ask: Comment vont le sommeil et l'énergie ?
    says: Mon sommeil et mon énergie sont comme d'habitude.
    cues:
      - sommeil|dorm*|dort|dors|endormir|insomnie*|fatigu*|énergie|épuis*|ronfl*
  mood:
    ask: Comment va le moral ?
    says: Le moral est bon.
    cues:
      - moral|humeur|déprim*|dépress*|triste*|anxi*|angoiss*|stress*|panique|irritab*|inqui*|plaisir|intérêt
  self-harm:
    ask: Avez-vous pensé au suicide ou à vous faire du mal ?
    says: Non, je n'ai pas eu de telles pensées.
    cues:
      - suicid*|(vous|te|se) faire du mal|automutil*|idées noires|mourir|fin à (vos|tes|ses) jours|en finir
  support:
    ask: Quelqu'un peut-il vous accompagner ou vous aider ?
    says: Ma famille habite tout près et peut m'aider ou me conduire.
    cues:
      - quelqu'un .. .. (accompagn*|aider|avec vous|conduire)|soutien|entouré*|(vivez|habitez|êtes) .. (seul|seule)|avec qui
  substances:
    ask: Est-ce que vous fumez ou buvez de l'alcool ?
    says: Je ne fume pas, je ne bois presque pas d'alcool et je ne prends pas de drogue.
    cues:
      - fum*|taba*|cigarette*|vapot*|alcool*|bière*|vin|drogue*|cannabis|cocaïne|stupéfiant* - fumées
      - buvez - eau|café|assez|liquide*|suffisamment
  pregnancy:
    ask: Une grossesse est-elle possible ?
    says: Aucune grossesse n'est possible.
    cues:
      - grossesse*|enceinte|règles|menstru*|cycle*|ménopaus*|allait*|contracep*
  medicines:
    ask: Quels médicaments prenez-vous ?
    cues:
      - médicament*|traitement*|comprimé*|complément*|vitamine*|pilule*|antibiotique*|anti-inflammatoire* - allergi*|oubli*
  adherence:
    ask: Avez-vous oublié des doses ?
    says: Je prends tout comme prescrit, sans oubli.
    cues:
      - dose|doses|posologie|comme prescrit|(oubli*|saut*) .. .. (prise*|prendre|médicament*|comprimé*|traitement)
      - prenez .. régulièrement
  allergies:
    ask: Avez-vous des allergies ?
    says: Je n'ai pas d'allergies.
    cues:
      - allergi*|anaphyla*|réaction .. médicament*
  conditions:
    ask: Avez-vous des problèmes de santé connus ?
    cues:
      - antécédent*|maladie*|problème* (de santé|médica*)|pathologie*|diabète|hypertension|opéré*|opération* - famil*|parents|sexuel*
      - chirurgi*|hospitalis* - famil*|parents|sexuel*
  radiation:
    ask: La douleur se propage-t-elle ailleurs ?
    says: Je n'ai pas de douleur qui se déplace ou se propage.
    cues:
      - irradi*|propag*|ailleurs|douleur .. (déplace*|étend|descend|remonte|diffuse) - par ailleurs
  timing:
    ask: À quelle fréquence cela arrive-t-il, et à quel moment de la journée ?
    says: Je n'ai pas remarqué de moment particulier.
    cues:
      - fréquence|combien de fois|tous les combien|combien de temps .. (dure|durent)|(dure|durent) combien|quel* (moment*|heure)
      - le (matin|soir)|la nuit
  family-history:
    ask: Y a-t-il des maladies dans la famille ?
    says: Pas de maladie dans la famille, à ma connaissance.
    cues:
      - famil*|héréditaire*|parents|père|mère|frère*|sœur*|soeur*
  work:
    ask: Parlez-moi de votre travail ou de vos études, et de votre logement.
    says: "Rien de particulier au quotidien ni à la maison : pas de fumées, de poussière ni de bruit fort."
    cues:
      - travail*|métier|profession*|emploi|faites-vous dans la vie|école|études|logement|loisir*|sport*|animal|animaux|exposé*
      - exposition*|poussière*|chimique*|amiante
  sexual-history:
    ask: Y a-t-il quelque chose à signaler sur votre vie sexuelle ?
    says: Rien à signaler de ce côté.
    cues:
      - sexuel*|sexualité|rapports|préservatif*|partenaire*|génita*|vagin*|érecti*|libido|vih|ist|mst
  ears:
    ask: Avez-vous un problème d'oreilles ou d'audition ?
    says: Je n'ai pas de problème d'oreilles ni d'audition.
    cues:
      - oreille|oreilles|auditi*|acouphène*|bourdonn*|surdité|ouïe|otite*|entend* .. (bien|mal|moins)
  joints:
    ask: Avez-vous mal aux articulations, aux muscles ou au dos ?
    says: Je n'ai pas de problème d'articulations, de muscles ni de dos.
    cues:
      - articula*|muscl*|muscul*|dos|lomba*|os|genou*|hanche*|épaule*|courbature*|arthr*
      - raide* - nuque|cou
  walking:
    ask: Avez-vous du mal à marcher, de la maladresse ou des tremblements ?
    says: Je me déplace bien, sans tremblement ni maladresse.
    cues:
      - marcher|marchez|(la|votre) marche|démarche|maladr*|trembl*|coordination|trébuch*|boitez|boiterie|équilibre|écriture
  memory:
    ask: Avez-vous des problèmes de mémoire ou de concentration ?
    says: Je n'ai pas de problème de mémoire ni d'attention.
    cues:
      - mémoire|concentr*|oubli*|(à|de) vous (souvenir|rappeler)|distrait* - dose*|médicament*|traitement|comprimé*|prise*
  perception:
    ask: Entendez-vous des voix, ou avez-vous des visions ou des idées étranges ?
    says: Je n'ai ni voix, ni visions, ni idées étranges.
    cues:
      - hallucin*|des voix|visions|délir*|parano*|(voyez|voir|entend*) .. des choses
      - (idées|croyances) (étranges|bizarres|inhabituelles)|surveillé*|surveille|persécut*|espionn*|pouvoirs
  thoughts:
    ask: Avez-vous des pensées envahissantes, des rituels ou des conduites à risque ?
    says: Je n'ai ni pensées pénibles, ni rituels, ni conduites à risque.
    cues:
      - (pensées|idées|souvenirs) .. (envahiss*|intrusi*|accélér*|défilent|répétiti*|vite)|obsess*|obséd*|compuls*|rituel*|flashback*
      - flash-back*|cauchemar*|reviv*|évitez|évitement|impulsi*|(conduite*|comportement*) à risque|euphori*|image .. corps|boulimi*
  life-events:
    ask: Avez-vous vécu un deuil ou un grand changement récemment ?
    says: Pas de choc ni de grand changement ces derniers temps.
    cues:
      - deuil|décès|divorce|séparation|rupture|événement*|traumatisant*|bouleversement*|grand* changement*|chang* .. vie|agression
      - violence*|perdu .. proche
  heat-and-cold:
    ask: Supportez-vous mal la chaleur ou le froid ?
    says: Ni la chaleur ni le froid ne me gênent.
    cues:
      - chaleur|froid|chaud|frileu*|frilosité - pris froid
  diet:
    ask: Quelle est votre alimentation habituelle ?
    says: Je mange de tout, et aucun aliment ne semble jouer.
    cues:
      - aliment*|régime|repas|nourriture|végétari*|végan*|viande|laitier*|gluten|café|caféine|que mangez|qu'avez-vous mangé
      - vous mangez quoi
  childhood:
    ask: Comment se sont passés la naissance, la croissance et le développement ?
    says: La naissance, la croissance et le développement ont été normaux.
    cues:
      - naissance|accouchement|prématur*|à terme|croissance|développement|enfance|comportement - date|à risque
  vaccines:
    ask: Les vaccins sont-ils à jour ?
    says: Mes vaccins sont à jour.
    cues:
      - vaccin*|rappels|immunis*
