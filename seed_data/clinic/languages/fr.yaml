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

cases:
  diabetic-ketoacidosis:
    opening: Je n'arrête pas de vomir et j'ai mal au ventre.
    facts:
      details: J'ai une douleur sourde dans tout le ventre, je ne garde rien, et je me sens faible et desséchée.
      onset: "Les vomissements ont commencé il y a environ {hours} heures, mais je me sens à plat depuis {weeks} semaines."
      severity: La douleur est à 5 sur 10, et je suis trop faible pour tenir debout.
      course: Ça empire d'heure en heure.
      cause: Rien ne l'a déclenché. Je n'ai rien mangé d'inhabituel, et personne n'est malade autour de moi.
      tried: J'ai essayé de boire du jus et du soda au gingembre à petites gorgées, mais j'ai tout vomi.
      before: Je n'ai jamais été malade comme ça.
      other-symptoms: Je suis très fatiguée, et j'ai la bouche sèche.
      breathing: Depuis ce matin, je respire vite et profondément, même allongée sans bouger.
      chest: Mon cœur bat vite, mais je n'ai pas mal à la poitrine.
      dizziness: J'ai la tête qui tourne quand je me lève, mais je ne me suis pas évanouie.
      nerves: Je me sens faible de partout et un peu somnolente, mais j'ai les idées claires et rien d'engourdi.
      vision: Je vois flou par moments depuis une quinzaine de jours.
      vomiting: J'ai la nausée et j'ai vomi environ huit fois, sans sang.
      bowels: Je n'ai pas de diarrhée. Mes dernières selles étaient normales.
      belly: J'ai mal dans tout le ventre, pas plus à un endroit qu'à un autre.
      urine: "Depuis {weeks} semaines, j'urine énormément, même trois ou quatre fois par nuit. Ça ne brûle pas."
      throat: J'ai la bouche très sèche, mais je n'ai pas mal à la gorge.
      intake: >-
        J'ai terriblement soif depuis des semaines, et j'ai perdu {pounds} livres alors que je mangeais plus. Aujourd'hui, je n'arrive pas à
        manger.
      sleep: Je suis épuisée, et je me réveille sans arrêt la nuit pour faire pipi et boire de l'eau.
      timing: La douleur est constante, et je vomis à peu près toutes les deux heures.
      pregnancy: Je ne suis pas enceinte. J'ai eu mes règles il y a deux semaines.
      conditions: Je n'ai aucune maladie et je n'ai jamais été opérée.
      medicines: Je ne prends aucun médicament.
      family-history: Ma mère a la thyroïde qui marche au ralenti.
      work: Je travaille dans une librairie et je partage un appartement avec une amie.
  polymyalgia-rheumatica:
    opening: J'ai tellement de douleurs que j'arrive à peine à m'habiller.
    facts:
      details: J'ai les deux épaules, le cou et les deux hanches douloureux et raides, surtout le matin. Mes mains et mes pieds vont bien.
      onset: "C'est venu en quelques jours, il y a environ {weeks} semaines."
      severity: C'est à 7 sur 10 le matin. J'ai besoin d'aide pour mettre un manteau ou me brosser les cheveux.
      course: Ça a empiré pendant deux semaines, et depuis ça reste aussi fort. Ça se dérouille chaque après-midi.
      cause: Je ne me suis pas blessée et je n'ai pas eu de nouveaux comprimés. Le repos me raidit encore plus, et bouger me soulage.
      tried: Le paracétamol ne fait rien, et l'ibuprofène ne m'a soulagée qu'un peu.
      before: Je n'ai jamais rien eu de pareil. Je jardinais encore juste avant que ça commence.
      other-symptoms: Je me sens à plat et je n'ai pas envie de manger.
      timing: Je suis raide environ deux heures chaque matin, et ça recommence dès que je reste longtemps assise.
      radiation: La douleur descend des épaules dans le haut des bras, et des hanches dans les cuisses.
      joints: >-
        J'ai mal aux deux épaules et aux deux hanches, et elles sont raides deux heures chaque matin. Mes doigts, mes poignets et mes pieds
        vont bien.
      head: >-
        J'ai le cou raide, mais je n'ai pas mal à la tête, mon cuir chevelu n'est pas sensible, et je n'ai pas mal à la mâchoire en mâchant.
      vision: Je vois comme d'habitude. Je n'ai eu de voile noir à aucun œil, et je ne vois pas double.
      nerves: Je ne suis pas vraiment faible ni engourdie. Ce sont la douleur et la raideur qui me bloquent.
      walking: J'ai beaucoup de mal à sortir du lit ou à me lever d'une chaise, mais une fois lancée, je marche bien.
      sleep: La douleur me réveille quand je me retourne, et je suis fatiguée toute la journée.
      intake: J'ai moins d'appétit, et j'ai perdu environ quatre livres.
      mood: J'en ai assez d'avoir mal, mais j'aime toujours voir du monde.
      conditions: Je fais de l'hypertension, et rien d'autre.
      medicines: Je prends de l'amlodipine depuis des années. Je n'ai jamais pris de comprimé contre le cholestérol.
      work: Je suis secrétaire d'école à la retraite, et je vis avec mon mari.
  graves-disease:
    opening: Je me sens nerveuse et mon cœur n'arrête pas de cogner.
    facts:
      details: Je me sens survoltée et tremblante toute la journée, comme si j'avais bu trop de café.
      onset: "C'est venu petit à petit, sur environ {months} mois."
      severity: C'est au point que j'ai du mal à finir ma journée de travail.
      course: C'est là tout le temps et ça empire lentement.
      cause: >-
        Rien ne l'a déclenché, et je n'ai eu ni rhume ni examen avec produit de contraste. C'est pire à l'effort et dans les pièces chaudes.
      tried: J'ai arrêté le café, et ça n'a rien changé.
      before: Je ne me suis jamais sentie comme ça.
      other-symptoms: Je transpire beaucoup et je dors mal.
      fever: Je n'ai pas de fièvre, mais je transpire beaucoup plus qu'avant.
      breathing: Je suis essoufflée dans les escaliers.
      chest: Mon cœur bat vite et fort, même au lit. Ça ne fait pas mal.
      nerves: J'ai les cuisses faibles dans les escaliers, et mes mains tremblent. Je n'ai pas d'engourdissement.
      vision: J'ai comme du sable dans les yeux, et on me dit qu'ils ont l'air de ressortir. Je ne vois pas double.
      bowels: Je vais à la selle trois fois par jour maintenant, au lieu d'une.
      skin: J'ai la peau chaude et moite, et j'ai de moins en moins de cheveux.
      swelling: Le devant de mon cou a l'air plus gonflé, mais il n'est pas douloureux.
      throat: Je sens mon cou gonflé, mais ça ne fait pas mal et j'avale bien.
      intake: "J'ai perdu {pounds} livres, alors que j'ai toujours faim et que je mange plus que jamais."
      sleep: J'ai du mal à dormir, et je suis fatiguée mais je ne tiens pas en place.
      mood: Je suis irritable et à cran, sans avoir de souci particulier.
      timing: C'est là jour et nuit, pas par crises.
      walking: Mes mains tremblent quand je tiens une tasse.
      joints: Les muscles de mes cuisses se fatiguent vite, mais je n'ai mal nulle part.
      heat-and-cold: Je ne supporte pas la chaleur. J'ai chaud quand tous les autres sont bien.
      pregnancy: Je ne suis pas enceinte et je n'ai pas accouché récemment. Mes règles sont devenues peu abondantes et très espacées.
      conditions: Je n'ai aucune maladie.
      medicines: Je ne prends ni médicaments, ni compléments, ni pilules pour maigrir.
      family-history: Ma mère prend un comprimé pour la thyroïde.
      work: Je suis comptable.
  guillain-barre:
    opening: Je perds de la force dans les jambes.
    facts:
      details: >-
        J'ai les deux jambes lourdes et en coton. Ça a commencé par des fourmis dans les orteils, et maintenant mes mains sont faibles
        aussi.
      onset: "Ça a commencé il y a {days} jours, dans les deux pieds."
      severity: Je ne peux pas monter les escaliers, et je dois me tenir à quelqu'un pour marcher.
      course: C'est pire chaque jour, et ça monte à partir des pieds.
      cause: >-
        J'ai eu une grosse diarrhée il y a {weeks} semaines, après du poulet pas assez cuit. Je n'ai eu ni blessure ni piqûre de tique, et
        le repos n'y fait rien.
      tried: Je me suis reposé et j'ai pris de l'ibuprofène, mais la faiblesse continue d'augmenter.
      before: Je n'ai jamais rien eu de pareil.
      other-symptoms: J'ai mal dans le bas du dos.
      breathing: Assis ici, je respire bien, mais je n'arrive pas à inspirer tout à fait aussi à fond que d'habitude.
      dizziness: J'ai un peu la tête qui tourne en me levant, et je suis tombé hier quand mes genoux ont lâché.
      nerves: >-
        Mes deux jambes sont faibles, et maintenant mes mains aussi. J'ai des fourmis dans les pieds et au bout des doigts, mais à l'aine et
        sur le tronc, je sens normalement.
      bowels: "J'ai eu cinq jours de diarrhée il y a {weeks} semaines. C'est passé, et je contrôle parfaitement mes selles."
      urine: J'urine normalement, et je contrôle parfaitement.
      sleep: Les douleurs m'empêchent de dormir la nuit.
      joints: J'ai une douleur profonde dans le bas du dos et dans les deux cuisses.
      radiation: La douleur descend du bas du dos dans les deux cuisses.
      walking: Je trébuche et je ne peux pas me lever d'une chaise sans aide. J'ai maintenant du mal à fermer mes boutons.
      timing: La faiblesse est constante, pareille le matin et le soir.
      diet: >-
        Je mange normalement, avec de la viande, et pas de conserves maison. Du poulet pas assez cuit m'a rendu malade il y a {weeks}
        semaines.
      vaccines: Mes vaccins sont à jour, et je n'en ai eu aucun ces six derniers mois.
      conditions: Je n'ai aucune maladie.
      medicines: Je ne prends aucun médicament régulièrement.
      work: Je suis gérant d'une quincaillerie, et je ne manipule pas de produits chimiques.
  angle-closure-glaucoma:
    opening: J'ai un mal de tête terrible et j'ai envie de vomir.
    facts:
      details: >-
        C'est une douleur profonde et forte dans l'œil droit et tout autour, et de cet œil je vois maintenant comme dans le brouillard.
      onset: "Ça a commencé il y a environ {hours} heures, et c'est monté en une demi-heure."
      severity: La douleur est à 9 sur 10, et je ne peux rien faire.
      course: La douleur est constante et elle empire.
      cause: >-
        Ça a commencé alors que j'étais assise devant un film dans une pièce sombre, après avoir pris un comprimé contre l'allergie. Je ne
        me suis blessée ni à l'œil ni à la tête.
      tried: J'ai pris du paracétamol et je me suis allongée dans le noir, et ni l'un ni l'autre n'a aidé.
      before: >-
        Deux fois ces derniers temps, j'ai eu un peu mal au-dessus de cet œil le soir, avec des cercles autour des lumières. C'était parti
        après une nuit de sommeil.
      other-symptoms: J'ai vomi, et mon œil droit n'arrête pas de pleurer.
      head: J'ai mal à la tête du côté droit, au-dessus du sourcil et à la tempe. Je n'ai pas la nuque raide, et je n'ai pas mal en mâchant.
      vision: >-
        Mon œil droit est rouge et voit très flou, et je vois des cercles arc-en-ciel autour des lumières. Le gauche va bien. Je ne porte
        pas de lentilles.
      vomiting: J'ai de fortes nausées et j'ai vomi trois fois.
      intake: Je n'ai pas pu manger depuis que ça a commencé.
      skin: Je n'ai pas d'éruption sur la peau, mais mon œil droit est rouge.
      sleep: Je n'arrive pas à me reposer avec cette douleur.
      radiation: La douleur s'étend de l'œil droit au front et à la tempe.
      timing: C'est une seule douleur continue, qui ne s'est pas calmée depuis le début.
      medicines: Je ne prends rien régulièrement. J'ai pris un Benadryl parce que le nez me démangeait, deux heures avant que ça commence.
      conditions: Je suis très hypermétrope et je porte des verres épais depuis des années. Je n'ai jamais été opérée des yeux.
      family-history: Ma mère a dû une fois se faire traiter un œil au laser en urgence.
      work: Je fais de la comptabilité à temps partiel, et j'aime coudre.
  peritonsillar-abscess:
    opening: J'ai tellement mal à la gorge que j'arrive à peine à avaler.
    facts:
      details: >-
        Ça a commencé comme un mal de gorge ordinaire, mais maintenant c'est presque tout à gauche, et je ne peux pas beaucoup ouvrir la
        bouche.
      onset: "Ça a commencé il y a {days} jours, et le côté gauche a beaucoup empiré il y a deux jours."
      severity: La douleur est à 9 sur 10 quand j'avale.
      course: Ça empire chaque jour.
      cause: >-
        C'est pire quand j'avale et quand j'ouvre la bouche. Mon colocataire a eu mal à la gorge la semaine dernière. Je n'ai pas de dents
        abîmées.
      tried: J'ai essayé l'ibuprofène et des gargarismes à l'eau salée, sans grand soulagement. Je n'ai pas pris d'antibiotiques.
      before: J'ai déjà eu quelques gros maux de gorge, mais jamais d'un seul côté comme ça.
      other-symptoms: Je me sens fiévreux, et j'ai mauvaise haleine.
      fever: J'ai des frissons et de la fièvre depuis trois jours, jusqu'à 102 degrés Fahrenheit.
      throat: >-
        À gauche, c'est atroce. Je crache parce que ça fait mal d'avaler, ma mâchoire ne s'ouvre pas en entier, et je parle comme si j'avais
        la bouche pleine.
      breathing: Je respire bien, même allongé, et ma respiration ne fait pas de bruit.
      ears: J'ai mal à l'oreille gauche quand j'avale, mais j'entends bien.
      radiation: La douleur me lance jusque dans l'oreille gauche.
      timing: La douleur est là toute la journée et toute la nuit.
      swelling: J'ai une boule sensible sous la mâchoire, à gauche.
      head: J'ai un peu mal à la tête. Je peux plier et tourner le cou.
      intake: Depuis hier, je n'ai pu avaler que de petites gorgées, et j'ai soif.
      urine: Mes urines sont plus foncées que d'habitude.
      sleep: La douleur m'empêche de dormir, et je suis épuisé.
      substances: Je fume environ cinq cigarettes par jour, et je bois quelques bières le week-end.
      medicines: Je prends seulement de l'ibuprofène, pour cette douleur.
      conditions: Je n'ai aucune maladie, et j'ai toujours mes amygdales.
      work: Je travaille dans un entrepôt et je vis en colocation dans un appartement.
  kawasaki-disease:
    opening: Mon fils a une fièvre qui ne passe pas.
    facts:
      details: >-
        Mon fils a eu une forte fièvre tous les jours, et maintenant il a des plaques sur la peau et les yeux rouges, et il est vraiment
        mal.
      onset: "La fièvre a commencé il y a {days} jours, et les plaques sont sorties le troisième jour."
      severity: Je n'ai jamais vu mon fils aussi mal. Il ne joue plus du tout.
      course: Ça ne s'améliore pas du tout, et il y a sans arrêt de nouvelles choses qui apparaissent.
      cause: >-
        Personne autour de nous n'a été malade ni n'a eu le COVID depuis des mois. Nous n'avons pas voyagé, et il n'a pas été piqué par une
        tique.
      tried: >-
        Le médicament contre la fièvre aide à peine. On a commencé l'amoxicilline le lendemain de l'apparition des plaques, et ça n'a rien
        fait.
      before: Mon fils a déjà eu des rhumes ordinaires, mais rien de pareil.
      other-symptoms: Mon fils est très grognon et ne mange presque pas.
      fever: "La fièvre monte à 103 ou 104 degrés Fahrenheit tous les jours depuis {days} jours."
      vision: Il a le blanc des deux yeux rouge, sans écoulement collant ni croûtes.
      throat: Mon fils a les lèvres rouges et gercées, et la langue rouge vif avec de petits boutons. Il a l'air d'avaler normalement.
      skin: Il a des plaques rouges sur le corps, et la peau pèle à l'aine. Il a les paumes et la plante des pieds rouges.
      swelling: Mon fils a les mains et les pieds gonflés, et une boule d'un côté du cou.
      head: Mon fils a une boule douloureuse d'un côté du cou, mais il peut plier le cou.
      cough: Mon fils ne tousse pas et n'a pas le nez qui coule.
      intake: Mon fils mange très peu, mais il boit encore.
      mood: Mon fils est très grognon, et impossible de le consoler.
      sleep: Mon fils dort mal et il est épuisé.
      walking: Mon fils veut qu'on le porte, comme s'il avait mal aux pieds.
      vaccines: Tous ses vaccins sont à jour, y compris celui contre la rougeole.
      conditions: Mon fils a toujours été en bonne santé.
      medicines: Mon fils prend du paracétamol et de l'amoxicilline, et il ne prenait rien avant le début de la fièvre.
      work: Mon fils vit avec nous à la maison et va à la garderie.
  panic-disorder:
    opening: J'ai sans arrêt des crises où mon cœur bat très fort.
    facts:
      details: Tout d'un coup, sans raison, mon cœur cogne, je manque d'air, je tremble et je transpire, et je suis sûre que je vais mourir.
      onset: "La première crise m'a prise il y a {months} mois, pendant que je pliais le linge."
      severity: Les crises sont terrifiantes. Je suis allée deux fois aux urgences, et ils n'ont rien trouvé.
      course: Elles reviennent de plus en plus souvent. Entre deux, je vais bien physiquement, mais je redoute la suivante.
      cause: Rien ne les déclenche. Elles arrivent à la maison, au travail et même pendant mon sommeil.
      tried: J'ai arrêté le café et elles ont continué. Respirer lentement m'aide un peu.
      before: >-
        Je n'en avais jamais eu avant. Il y en a une qui a été enregistrée sur un moniteur cardiaque aux urgences, et on m'a dit que le
        rythme était normal.
      other-symptoms: J'ai des fourmis dans les doigts pendant les crises.
      timing: Elles viennent deux ou trois fois par semaine, sont au plus fort en dix minutes ou moins, et se calment en une demi-heure.
      chest: Pendant une crise, j'ai la poitrine serrée et mon cœur bat fort, vite et régulièrement. Ça monte et ça redescend lentement.
      breathing: Pendant une crise, je respire vite et j'ai l'impression d'étouffer, sans sifflement. Le reste du temps, ça va.
      dizziness: J'ai la tête qui tourne pendant les crises, mais je ne me suis jamais évanouie.
      nerves: >-
        Pendant une crise, j'ai des fourmis dans les lèvres et les doigts, mais je reste bien consciente et je ne perds jamais mes forces.
      fever: Je transpire et j'ai des frissons pendant les crises, mais je n'ai pas de fièvre.
      throat: J'ai la gorge serrée pendant une crise.
      walking: Mes mains tremblent pendant une crise, mais pas le reste du temps.
      mood: >-
        Je m'inquiète tous les jours de la prochaine crise. Je ne suis pas du genre à m'inquiéter pour le reste, et je ne suis pas déprimée.
      thoughts: >-
        J'ai arrêté la salle de sport de peur de déclencher une crise. Je continue à faire les courses, à prendre le bus et à aller dans la
        foule. Je n'ai ni flash-back ni rituels.
      perception: Pendant une crise, tout me paraît irréel, mais il ne m'arrive jamais de voir ou d'entendre des choses qui n'existent pas.
      sleep: Il est arrivé quelques fois qu'une crise me réveille, sans cauchemar.
      substances: Je ne fume pas, je ne me drogue pas, je bois rarement de l'alcool, et j'ai arrêté la caféine.
      conditions: Je n'ai aucune maladie.
      medicines: Je ne prends ni médicaments, ni pilules pour maigrir, ni compléments.
      work: Je travaille dans un bureau, et je suis partie plus tôt quelques fois à cause des crises.
  appendicitis:
    opening: J'ai mal au ventre depuis hier.
    facts:
      details: Ça a commencé par une douleur sourde autour du nombril. Maintenant, c'est une douleur vive en bas à droite.
      onset: "Ça a commencé petit à petit, il y a environ {hours} heures."
      severity: La douleur est à 7 sur 10.
      course: La douleur est constante et ne fait qu'empirer.
      cause: >-
        C'est pire quand je marche, quand je tousse et avec les secousses de la route, et ça va mieux allongé sans bouger. Je n'ai rien
        mangé de bizarre, et personne n'est malade autour de moi.
      tried: J'ai pris un antiacide, et ça n'a rien fait.
      before: Je n'ai jamais eu une douleur pareille.
      other-symptoms: Je me sens barbouillé et je n'ai pas d'appétit.
      belly: La douleur a commencé autour du nombril, puis elle est descendue en bas à droite et elle y est restée.
      radiation: La douleur est passée du milieu du ventre au bas du ventre, à droite. Elle ne va ni dans le dos ni dans les testicules.
      timing: La douleur est là tout le temps, elle ne vient pas par vagues.
      fever: Je me sens un peu fiévreux depuis quelques heures.
      vomiting: J'ai la nausée, et j'ai vomi une fois, quelques heures après le début de la douleur.
      intake: Je n'ai aucun appétit, et je n'ai pris que de l'eau depuis que ça a commencé.
      bowels: Je suis allé à la selle normalement hier, et je n'ai pas de diarrhée.
      walking: Je marche courbé, parce que chaque pas me résonne dans le ventre.
      sleep: La douleur m'a tenu éveillé presque toute la nuit.
      medicines: Je ne prends aucun médicament régulièrement.
      conditions: Je n'ai aucune maladie, et je n'ai jamais été opéré.
      work: Je travaille dans un magasin de téléphones.
