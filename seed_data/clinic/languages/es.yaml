# The translations are a model's, and no native speaker has checked them.

topics:
  identity:
    ask: ¿Cuál es su nombre y su fecha de nacimiento?
    cues:
      - nombre|cómo se llama|cómo te llamas|fecha de nacimiento|qué edad|cuántos años tiene
  details:
    ask: ¿Puede contarme más?
    cues:
      - (contar*|cuént*|decir*|díga*|dime|explic*) (un poco|algo)? más|describ*|detalle*|qué le (pasa|trae|ocurre|sucede)
      - dónde .. (duele|dolor|siente|nota|está|molesta)|localiz*|qué (parte|lado|zona)|ambos|un lado
      - cómo es (el|la|ese|esa)|cómo se siente (el|ese)|tipo de dolor|punzante|opresivo|sordo
  onset:
    ask: ¿Cuándo empezó?
    cues:
      - cuándo .. (empez*|comenz*|inici*|apareci*|notó)|desde cuándo|hace cuánto|cuánto hace|de repente|repentin*|gradual*|de golpe
      - cuánto tiempo|cuántos (días|meses)|cuántas semanas - dura|duran
  severity:
    ask: ¿Qué intensidad tiene, del 0 al 10?
    cues:
      - intensidad|intenso|intensa|escala|gravedad|(0|1|cero|uno) (al|a) (10|diez)|(tan|muy|de) (fuerte|grave)|cuánto le duele
      - vida (diaria|cotidiana)|actividades (diarias|cotidianas)|le impide
  course:
    ask: ¿Está mejorando o empeorando?
    says: Sigue más o menos igual.
    cues:
      - mejorando|empeorando|mejorado|empeorado|evoluci*|progres*|constante|continuo|intermitente|va y viene|sigue igual|mejor o peor
      - a peor
  cause:
    ask: ¿Hubo algo que lo desencadenara, como un golpe?
    says: No hubo nada claro que lo provocara.
    cues:
      - desencaden*|provoc*|causa|causó|lesión|traumatismo|accidente|(un|algún) golpe|viaj*|vuelo*|picadura*|alivia|agrava|esfuerzo*
      - reposo
      - (lo|la|algo|qué) (empeora|mejora)|(empeora|mejora|peor|aumenta) (con|al|cuando|después|tras)|qué estaba haciendo
      - (alguien|contacto) .. enferm* - familia
      - infecci* .. reciente*
  tried:
    ask: ¿Ha probado algo para esto?
    says: Todavía no he probado nada.
    cues:
      - probado|probó|(tomado|tomó|usado|hecho) (algo|algún|alguna)|remedio*|analgésico*|calmante*|algún tratamiento
  before:
    ask: ¿Le había pasado antes?
    says: No, es la primera vez.
    cues:
      - (pasado|pasó|ocurrido|tenido|sentido|sucedido) .. (antes|anteriormente)|es la primera vez
      - episodio* (previo*|anterior*|similar*)|algo (parecido|similar)
  other-symptoms:
    ask: ¿Tiene algún otro síntoma?
    says: No, nada más.
    cues:
      - (otro|otros|más|nuevos) síntoma*|otra* molestia*|síntomas (asociados|acompañantes)|(notado|nota|siente) algo más
      - efectos secundarios
  fever:
    ask: ¿Tiene fiebre?
    says: No tengo fiebre.
    cues:
      - fiebre*|febril|febrícula|temperatura|calentura|escalofrío*|sudor*|suda|sudando
  breathing:
    ask: ¿Le cuesta respirar?
    says: Respiro como siempre.
    cues:
      - respir*|falta .. (aire|aliento)|sin aliento|ahog*|disnea|sibilancia*|silbido*|jade*|almohadas
  chest:
    ask: ¿Tiene dolor en el pecho?
    says: No tengo dolor de pecho ni palpitaciones.
    cues:
      - pecho|tórax|torácic*|palpitaci*|taquicardia|latido*|corazón .. (rápido|aceler*|late) - (da|dando|dar|toma) (el)? pecho
  dizziness:
    ask: ¿Ha tenido mareos o desmayos?
    says: No he tenido mareos, desmayos ni caídas.
    cues:
      - mare*|desmay*|vértigo*|síncope|aturdi*|caídas|se ha caído|equilibrio|(perd*|pérdida) .. (conocimiento|conciencia)|da vueltas
  nerves:
    ask: ¿Tiene debilidad, entumecimiento o confusión?
    says: No tengo debilidad, entumecimiento ni confusión.
    cues:
      - debilidad|débil*|entumec*|adormec*|hormigue*|confusi*|convulsi*|parálisis|desorient*|somnol*
      - (dificultad|cuesta|problemas) .. hablar|(perd*|pérdida) .. (fuerza|sensibilidad)
  head:
    ask: ¿Tiene dolor de cabeza o rigidez de cuello?
    says: No me duele la cabeza ni tengo el cuello rígido.
    cues:
      - (dolor*|duele|dolido) .. (cabeza|cuello|nuca|mandíbula)|cefalea*|migraña*|jaqueca*|rigidez .. (cuello|nuca)|cuello rígido
      - sienes|masticar
  vision:
    ask: ¿Ha notado cambios en la vista?
    says: No tengo problemas en los ojos.
    cues:
      - vista|visión|visual*|ojo|ojos|ocular*|borros*|(ve|ves|ver) (doble|bien)|halos|destellos|molesta la luz|fotofobia
  vomiting:
    ask: ¿Tiene náuseas o vómitos?
    says: No tengo náuseas ni vómitos.
    cues:
      - náusea*|vomit*|arcadas|ganas de devolver
  bowels:
    ask: ¿Tiene diarrea o estreñimiento?
    says: Voy al baño como siempre.
    cues:
      - diarrea*|estreñi*|heces|deposici*|evacua*|defec*|intestinal*|caca|popó|(va|ir) de vientre
  belly:
    ask: ¿Tiene dolor abdominal?
    says: No me duele el abdomen.
    cues:
      - abdom*|barriga|estómago|vientre|panza|tripa|cólico*|acidez|agruras|reflujo|pélvic*
  bleeding:
    ask: ¿Ha tenido sangrados o moretones?
    says: No he tenido sangrados ni moretones.
    cues:
      - sangr*|hemorragi*|moret*|moraton*|hematoma*|heces .. (negras|oscuras) - análisis|azúcar
  urine:
    ask: ¿Tiene problemas para orinar?
    says: Orino como siempre.
    cues:
      - orin*|urinari*|micci*|pipí|pis|vejiga|incontinencia
  skin:
    ask: ¿Ha notado algún sarpullido o cambio en la piel?
    says: No tengo nada nuevo en la piel.
    cues:
      - piel|sarpullido*|erupci*|ronchas|picor*|picazón|comezón|pica|mancha*|ampolla*|lunar*|ictericia|amarillent*|pelo|cabello
      - las uñas|pus
  swelling:
    ask: ¿Tiene alguna hinchazón?
    says: No tengo hinchazón.
    cues:
      - hinch*|edema*|inflamad*|inflamación|bulto*|ganglio*
  cough:
    ask: ¿Tiene tos?
    says: No tengo tos ni resfriado.
    cues:
      - tos|tose*|tosi*|flema*|esputo|expector*|moco*|mucosidad|congesti*|estornud*|resfri*|catarro|nariz|nasal
  throat:
    ask: ¿Le duele la garganta o le cuesta tragar?
    says: No tengo problemas de garganta ni al tragar.
    cues:
      - garganta|trag*|deglu*|ronquera|afon*|amígdala*|la voz|su voz|boca|atragant*
  intake:
    ask: ¿Ha cambiado su apetito o su peso?
    says: Como y bebo igual que siempre.
    cues:
      - apetito|peso|sed|hambre|adelgaz*|engord*|kilos|(come|comes|comiendo) (bien|menos|más)|líquidos
  sleep:
    ask: ¿Cómo están su sueño y su energía?
    says: Duermo como siempre y tengo la energía de siempre.
    cues:
      - sueño|duerm*|dormir|durmiendo|insomnio|cansa*|fatiga*|energía|agota*|ronca|ronquido*
  mood:
    ask: ¿Cómo está de ánimo?
    says: De ánimo estoy bien.
    cues:
      - ánimo|humor|depresi*|deprimid*|triste*|ansi*|estrés|estresad*|nervios*|angusti*|pánico|irritab*|preocupa*|interés|disfrut*
  self-harm:
    ask: ¿Ha pensado en el suicidio o en hacerse daño?
    says: No, no he tenido pensamientos así.
    cues:
      - suicid*|autolesi*|(hacerse|hacerte) daño|lastimarse|(quitarse|quitarte) la vida|matarse|morir|morirse|acabar con (su vida|todo)
  support:
    ask: ¿Tiene a alguien que le acompañe o le ayude?
    says: Mi familia vive cerca y puede ayudarme o llevarme.
    cues:
      - (alguien|quién) .. (acompañ*|ayud*|cuid*|llev*|con usted)|apoyo|(vive|vives|está) (solo|sola)|con quién vive
  substances:
    ask: ¿Fuma o bebe alcohol?
    says: No fumo, casi no bebo alcohol y no consumo drogas.
    cues:
      - fum*|tabaco|tabaquismo|cigarr*|vape*|alcohol*|cerveza*|vino|droga*|marihuana|cannabis|cocaína|sustancias
      - cuánto bebe|usted bebe|bebe usted - agua|líquido*|café
  pregnancy:
    ask: ¿Hay posibilidad de embarazo?
    says: No hay posibilidad de embarazo.
    cues:
      - embaraz*|menstrua*|regla|reglas|(último|su|sus) (periodo*|ciclo*)|menopausia|lactancia|amamant*|anticoncep*
  medicines:
    ask: ¿Qué medicamentos toma?
    cues:
      - medicamento*|medicación|medicina*|fármaco*|pastilla*|suplemento*|vitamina*|antibiótico* - alergi*|alérgic*|olvid*
      - antiinflamatorio* - alergi*|alérgic*|olvid*
  adherence:
    ask: ¿Se ha saltado alguna dosis?
    says: Tomo todo como me lo indicaron, sin saltarme nada.
    cues:
      - dosis|(olvid*|salta*|dejado) .. (tomar*|pastilla*|medica*)|(como|según) .. (indic*|recet*|prescri*)
  allergies:
    ask: ¿Tiene alguna alergia?
    says: No tengo alergias.
    cues:
      - alergi*|anafila*|reacción .. medica*
  conditions:
    ask: ¿Tiene alguna enfermedad previa?
    cues:
      - enfermedad*|antecedentes|(historial|historia) (médic*|clínic*)|problema* (de salud|médico*) - familia*|padres|sexual*
      - condici* médica*|padece|diabetes|hipertensión|operad*|operaci*|cirugía*|hospitaliz* - familia*|padres|sexual*
  radiation:
    ask: ¿El dolor se extiende a otra parte?
    says: No tengo ningún dolor que se mueva o se extienda.
    cues:
      - irradi*|se (le)? (extiende|corre|desplaza|propaga)|dolor .. (mueve|movido|baja|sube|va a|va hacia)
      - (otra|otro) (parte|lugar|sitio)
  timing:
    ask: ¿Con qué frecuencia ocurre y en qué momento del día?
    says: No he notado que siga ningún patrón.
    cues:
      - frecuencia|cada cuánto|cuántas veces|cuánto .. (dura|duran)|momento del día|qué hora|(por|en) (la|las) (mañana*|noche*)|patrón
  family-history:
    ask: ¿Hay enfermedades en su familia?
    says: Que yo sepa, no hay enfermedades en mi familia.
    cues:
      - familia|familiar*|hereditari*|padres|padre|madre|herman*|pariente*|abuel*
  work:
    ask: ¿En qué trabaja o qué estudia, y cómo es su vivienda?
    says: "No hay nada raro en mi día a día ni en casa: ni humos, ni polvo, ni ruido fuerte."
    cues:
      - trabaj*|se dedica|te dedicas|ocupación|profesión|laboral*|escuela|colegio|estudia|vivienda|pasatiempo*|aficion*|deporte*
      - mascota*|animales|expuest*|exposición|polvo|químicos
  sexual-history:
    ask: ¿Hay algo que contar sobre su vida sexual?
    says: No hay nada que contar sobre eso.
    cues:
      - sexual*|sexo|preservativo*|condón|condones|parejas|nueva pareja|genital*|vaginal*|erecci*|libido|vih
      - (tiene|tenido|mantiene) relaciones
  ears:
    ask: ¿Tiene problemas de oído o de audición?
    says: No tengo problemas de oído.
    cues:
      - oídos|(el|de|del|un|qué) oído|oreja*|audici*|auditiv*|zumbido*|pitido*|acúfeno*|tinnitus|sordera
      - (oye|oyes|escucha|oír) (bien|menos|mal)
  joints:
    ask: ¿Le duelen las articulaciones, los músculos o la espalda?
    says: No tengo problemas de articulaciones, músculos ni espalda.
    cues:
      - articula*|múscul*|espalda|lumba*|hueso*|rodilla*|cadera*|hombro*|coyuntura*|artritis
      - rigidez - cuello|nuca
  walking:
    ask: ¿Tiene dificultad para caminar, torpeza o temblor?
    says: Me muevo bien, sin temblor ni torpeza.
    cues:
      - (dificultad*|problema*|cuesta|puede|forma de) .. (caminar|andar)|camina|marcha|torpe*|temblor*|tiembl*|coordinaci*|tropie*
      - cojea*|equilibrio
  memory:
    ask: ¿Tiene problemas de memoria o de concentración?
    says: No tengo problemas de memoria ni de atención.
    cues:
      - memoria|concentr*|olvid*|recordar|despist*|se pierde - dosis|pastilla*|medica*|tomar
  perception:
    ask: ¿Oye voces, ve cosas o tiene ideas extrañas?
    says: No oigo voces, ni veo cosas, ni tengo ideas extrañas.
    cues:
      - alucina*|voces|visiones|deliri*|paranoi*|(ve|ves|visto|oye|escucha) cosas|(ideas|creencias) (extrañas|raras|inusuales)
      - persigue*|vigila*|espía*|poderes
  thoughts:
    ask: ¿Tiene pensamientos acelerados o intrusivos, rituales o conductas de riesgo?
    says: No tengo pensamientos que me perturben, rituales ni conductas de riesgo.
    cues:
      - (pensamientos|ideas|recuerdos) .. (aceler*|intrusiv*|repetitiv*|no deseados)|obsesi*|compulsi*|ritual*|flashback*|pesadilla*
      - reviv*|evita|impulsiv*|conductas de riesgo|eufori*|imagen corporal|atracon*
  life-events:
    ask: ¿Ha vivido alguna pérdida o un cambio importante últimamente?
    says: No ha habido disgustos ni cambios grandes últimamente.
    cues:
      - alguna pérdida - pérdida de
      - duelo|falleci*|divorcio|ruptura|ser querido|traumátic*|estresante*|acontecimiento*|cambio* .. vida|cambio* importante*|maltrato
  heat-and-cold:
    ask: ¿Tolera mal el calor o el frío?
    says: No tengo problemas con el calor ni con el frío.
    cues:
      - calor|frío|friol*|caluros*|sofoco*|bochorno* - sudor frío
  diet:
    ask: ¿Cómo es su alimentación habitual?
    says: Como de todo, y ningún alimento parece influir.
    cues:
      - dieta|aliment*|comida*|vegetarian*|vegan*|carne|lácteos|gluten|café|cafeína|qué (come|comes|comió|suele comer)|después de comer
  childhood:
    ask: ¿Cómo fueron el parto, el crecimiento y el desarrollo?
    says: El nacimiento, el crecimiento y el desarrollo fueron normales.
    cues:
      - parto|nacimiento|nació|nacer|prematur*|crecimiento|desarrollo|infancia|niñez|comportamiento|hitos - fecha
  vaccines:
    ask: ¿Tiene las vacunas al día?
    says: Tengo las vacunas al día.
    cues:
      - vacun*|inmuniza*

cases:
  diabetic-ketoacidosis:
    opening: No paro de vomitar y me duele el estómago.
    facts:
      details: Tengo un dolor sordo en toda la barriga, vomito todo lo que tomo y me siento débil y seca por dentro.
      onset: "Los vómitos empezaron hace unas {hours} horas, pero llevo {weeks} semanas decaída."
      severity: El dolor es de 5 sobre 10, y estoy tan débil que no me tengo en pie.
      course: Estoy peor a cada hora que pasa.
      cause: No hubo nada que lo provocara. No comí nada raro, y nadie a mi alrededor está enfermo.
      tried: Probé a tomar sorbos de jugo y de refresco de jengibre, pero los vomité.
      before: Nunca me había puesto así de enferma.
      other-symptoms: Estoy muy cansada y tengo la boca seca.
      breathing: Desde esta mañana respiro hondo y rápido, incluso acostada y quieta.
      chest: El corazón me late rápido, pero no me duele el pecho.
      dizziness: Me mareo al ponerme de pie, pero no me he desmayado.
      nerves: Siento todo el cuerpo débil y tengo algo de sueño, pero no estoy confundida ni tengo nada entumecido.
      vision: Desde hace un par de semanas veo borroso a ratos.
      vomiting: Tengo náuseas y he vomitado unas ocho veces, sin sangre.
      bowels: No tengo diarrea. La última vez que fui al baño, las heces eran normales.
      belly: Me duele toda la barriga, en ningún punto más que en otro.
      urine: "Llevo {weeks} semanas orinando muchísima cantidad, incluso tres o cuatro veces por noche. No me arde."
      throat: Tengo la boca muy seca, pero no me duele la garganta.
      intake: "Llevo semanas con una sed terrible, y bajé {pounds} libras aunque comía más. Hoy no puedo comer."
      sleep: Estoy agotada, y de noche me despierto a cada rato para orinar y tomar agua.
      timing: El dolor es constante, y vomito cada dos horas más o menos.
      pregnancy: No estoy embarazada. Tuve la regla hace dos semanas.
      conditions: No tengo ninguna enfermedad y nunca me han operado.
      medicines: No tomo ningún medicamento.
      family-history: Mi madre tiene la tiroides lenta.
      work: Trabajo en una librería y comparto apartamento con una amiga.
  polymyalgia-rheumatica:
    opening: Me duele tanto el cuerpo que casi no puedo vestirme.
    facts:
      details: >-
        Tengo dolor y rigidez en los dos hombros, el cuello y las dos caderas, sobre todo por la mañana. Las manos y los pies están bien.
      onset: "Apareció en cuestión de unos días, hace unas {weeks} semanas."
      severity: Por la mañana es de 7 sobre 10. Necesito ayuda para ponerme el abrigo o cepillarme el pelo.
      course: Fue empeorando durante dos semanas y desde entonces sigue igual de mal. Todas las tardes se me afloja.
      cause: No me lastimé ni empecé con pastillas nuevas. Con el reposo me pongo más tiesa, y moverme me alivia.
      tried: El paracetamol no me hace nada, y el ibuprofeno me alivió solo un poco.
      before: Nunca había tenido nada parecido. Estuve trabajando en el jardín hasta justo antes de que empezara.
      other-symptoms: Me siento decaída y sin ganas de comer.
      timing: Estoy tiesa unas dos horas cada mañana, y me vuelve a pasar siempre que estoy mucho rato sentada.
      radiation: El dolor me baja de los hombros a la parte de arriba de los brazos, y de las caderas a los muslos.
      joints: >-
        Me duelen los dos hombros y las dos caderas, y los tengo rígidos dos horas cada mañana. Los dedos, las muñecas y los pies están
        bien.
      head: Tengo el cuello rígido, pero no me duele la cabeza, ni el cuero cabelludo al tocarlo, ni la mandíbula al masticar.
      vision: Veo igual que siempre. No se me ha ido la vista en ningún ojo ni veo doble.
      nerves: En realidad no tengo debilidad ni entumecimiento. Lo que me frena es el dolor y la rigidez.
      walking: Me cuesta mucho levantarme de la cama o de una silla, pero una vez que arranco camino bien.
      sleep: El dolor me despierta cuando me doy la vuelta en la cama, y estoy cansada todo el día.
      intake: Tengo menos apetito y he bajado unas cuatro libras.
      mood: Estoy harta del dolor, pero sigo disfrutando de estar con gente.
      conditions: Tengo la presión alta, y nada más.
      medicines: Tomo amlodipino desde hace años. Nunca he tomado pastillas para el colesterol.
      work: Fui secretaria en una escuela y estoy jubilada. Vivo con mi marido.
  graves-disease:
    opening: Me siento nerviosa y el corazón no para de latirme con fuerza.
    facts:
      details: Me siento acelerada y temblorosa todo el día, como si hubiera tomado demasiado café.
      onset: "Ha ido apareciendo poco a poco, a lo largo de unos {months} meses."
      severity: Es tan fuerte que me cuesta terminar la jornada de trabajo.
      course: Lo tengo todo el tiempo y va empeorando poco a poco.
      cause: >-
        Nada lo provocó, y no he tenido resfriados ni me han hecho estudios con contraste. Empeora con el ejercicio y en cuartos calurosos.
      tried: Dejé el café, y no noté ninguna diferencia.
      before: Nunca me había sentido así.
      other-symptoms: Sudo mucho y duermo mal.
      fever: No tengo fiebre, pero sudo mucho más que antes.
      breathing: Me falta el aire en las escaleras.
      chest: El corazón me late rápido y fuerte, hasta en la cama. No hay dolor.
      nerves: Siento los muslos débiles en las escaleras, y me tiemblan las manos. No tengo nada entumecido.
      vision: Siento como arenilla en los ojos, y la gente me dice que parecen saltones. No veo doble.
      bowels: Ahora hago de vientre tres veces al día, en vez de una.
      skin: Tengo la piel caliente y húmeda, y cada vez tengo menos pelo.
      swelling: Me veo más abultada la parte de delante del cuello, pero no me duele.
      throat: Siento el cuello abultado, pero no me duele y trago bien.
      intake: "He bajado {pounds} libras, aunque siempre tengo hambre y como más que nunca."
      sleep: Me cuesta dormir, y estoy cansada pero no puedo quedarme quieta.
      mood: Estoy irritable y con los nervios de punta, sin nada en particular que me preocupe.
      timing: Lo tengo todo el día y toda la noche, no me da por ataques.
      walking: Me tiemblan las manos cuando sostengo una taza.
      joints: Los músculos de los muslos se me cansan enseguida, pero no me duele nada.
      heat-and-cold: No soporto el calor. Tengo calor cuando todos los demás están a gusto.
      pregnancy: No estoy embarazada ni he dado a luz hace poco. Mis reglas se han vuelto escasas y muy espaciadas.
      conditions: No tengo ninguna enfermedad.
      medicines: No tomo medicamentos, suplementos ni pastillas para adelgazar.
      family-history: Mi madre toma una pastilla para la tiroides.
      work: Trabajo en contabilidad.
  guillain-barre:
    opening: Estoy perdiendo fuerza en las piernas.
    facts:
      details: >-
        Siento las dos piernas pesadas y como de goma. Empezó con un hormigueo en los dedos de los pies, y ahora también tengo débiles las
        manos.
      onset: "Empezó hace {days} días, en los dos pies."
      severity: No puedo subir escaleras, y tengo que agarrarme de alguien para caminar.
      course: Cada día está peor, y me va subiendo desde los pies.
      cause: >-
        Tuve una diarrea fuerte hace {weeks} semanas, después de comer pollo poco cocido. No me lastimé ni me picó ninguna garrapata, y el
        reposo no me ayuda.
      tried: Hice reposo y tomé ibuprofeno, pero la debilidad sigue aumentando.
      before: Nunca había tenido nada parecido.
      other-symptoms: Me duele la parte baja de la espalda.
      breathing: Aquí sentado respiro bien, pero no llego a respirar tan hondo como de costumbre.
      dizziness: Me mareo un poco al ponerme de pie, y ayer me caí porque me fallaron las rodillas.
      nerves: >-
        Tengo débiles las dos piernas, y ahora también las manos. Me hormiguean los pies y las puntas de los dedos de las manos, pero en la
        ingle y el tronco siento todo normal.
      bowels: "Tuve cinco días de diarrea hace {weeks} semanas. Ya se me pasó, y controlo perfectamente las ganas de hacer de vientre."
      urine: Orino con normalidad y lo controlo perfectamente.
      sleep: El dolor no me deja dormir por la noche.
      joints: Tengo un dolor profundo en la parte baja de la espalda y en los dos muslos.
      radiation: El dolor me va de la parte baja de la espalda a los dos muslos.
      walking: Tropiezo y no puedo levantarme de una silla sin ayuda. Ahora me cuesta abrocharme los botones.
      timing: La debilidad es constante, igual por la mañana que por la noche.
      diet: "Como normal, con carne, y nada de conservas caseras. Un pollo poco cocido me hizo daño hace {weeks} semanas."
      vaccines: Tengo las vacunas al día, y no me han puesto ninguna en los últimos seis meses.
      conditions: No tengo ninguna enfermedad.
      medicines: No tomo ningún medicamento de forma habitual.
      work: Soy encargado de una ferretería, y no manejo productos químicos.
  angle-closure-glaucoma:
    opening: Tengo un dolor de cabeza terrible y el estómago revuelto.
    facts:
      details: Es un dolor profundo y fuerte en el ojo derecho y a su alrededor, y por ese ojo ahora veo nublado.
      onset: "Empezó hace unas {hours} horas y fue aumentando durante media hora."
      severity: El dolor es de 9 sobre 10, y no puedo hacer nada.
      course: El dolor es constante y va empeorando.
      cause: >-
        Empezó mientras estaba sentada viendo una película en un cuarto oscuro, después de tomar una pastilla para la alergia. No me lastimé
        el ojo ni la cabeza.
      tried: Tomé paracetamol y me acosté a oscuras, y ninguna de las dos cosas me ayudó.
      before: >-
        Últimamente tuve dos veces un dolor leve encima de ese ojo al anochecer, y veía aros alrededor de las luces. Se me quitó tras dormir
        por la noche.
      other-symptoms: He vomitado, y el ojo derecho no para de llorarme.
      head: La cabeza me duele sobre la ceja y la sien derechas. No tengo el cuello rígido, y no me duele al masticar.
      vision: >-
        Tengo el ojo derecho rojo, veo muy borroso con él y veo aros como de arcoíris alrededor de las luces. El izquierdo está bien. No uso
        lentes de contacto.
      vomiting: Tengo muchas náuseas y he vomitado tres veces.
      intake: No he podido comer desde que empezó esto.
      skin: No tengo sarpullido, pero tengo rojo el ojo derecho.
      sleep: Con este dolor no puedo descansar.
      radiation: El dolor se extiende del ojo derecho a la frente y la sien.
      timing: Es un solo dolor continuo, que no ha aflojado desde que empezó.
      medicines: No tomo nada de forma habitual. Tomé un Benadryl porque me picaba la nariz, dos horas antes de que empezara esto.
      conditions: Tengo mucha hipermetropía y uso lentes gruesos desde hace años. Nunca me han operado de los ojos.
      family-history: A mi madre una vez tuvieron que tratarle un ojo con láser de urgencia.
      work: Trabajo a tiempo parcial en contabilidad, y me gusta coser.
  peritonsillar-abscess:
    opening: Me duele tanto la garganta que casi no puedo tragar.
    facts:
      details: Empezó como un dolor de garganta normal, pero ahora es casi todo del lado izquierdo, y no puedo abrir mucho la boca.
      onset: "Empezó hace {days} días, y el lado izquierdo se puso mucho peor hace dos días."
      severity: El dolor es de 9 sobre 10 cuando trago.
      course: Cada día está peor.
      cause: >-
        Empeora al tragar y al abrir la boca. Mi compañero de apartamento tuvo dolor de garganta la semana pasada. No tengo ningún diente
        malo.
      tried: He probado ibuprofeno y gárgaras de agua con sal, y me han aliviado poco. No he tomado antibióticos.
      before: He tenido algunos dolores de garganta fuertes, pero nunca así, de un solo lado.
      other-symptoms: Me siento con fiebre y tengo mal aliento.
      fever: Llevo tres días con escalofríos y fiebre, de hasta 102 grados Fahrenheit.
      throat: >-
        El lado izquierdo me duele horrores. Escupo porque me duele tragar, la mandíbula no se me abre del todo y hablo como si tuviera la
        boca llena de comida.
      breathing: Respiro bien, incluso acostado, y no hago ruido al respirar.
      ears: Me duele el oído izquierdo al tragar, pero oigo bien.
      radiation: El dolor me sube como una punzada al oído izquierdo.
      timing: Tengo el dolor todo el día y toda la noche.
      swelling: Tengo un bulto debajo de la mandíbula, del lado izquierdo, que duele al tocarlo.
      head: Me duele un poco la cabeza. Puedo doblar y girar el cuello.
      intake: Desde ayer solo he podido tomar sorbos, y tengo sed.
      urine: Tengo la orina más oscura de lo normal.
      sleep: El dolor no me deja dormir, y estoy agotado.
      substances: Fumo unos cinco cigarrillos al día, y los fines de semana me tomo unas cervezas.
      medicines: Solo tomo ibuprofeno, para este dolor.
      conditions: No tengo ninguna enfermedad, y no me han quitado las amígdalas.
      work: Trabajo en un almacén y comparto apartamento.
  kawasaki-disease:
    opening: Mi hijo tiene una fiebre que no se le quita.
    facts:
      details: Mi hijo ha tenido fiebre alta todos los días, y ahora tiene un sarpullido y los ojos rojos, y se siente muy mal.
      onset: "La fiebre empezó hace {days} días, y el sarpullido le salió al tercer día."
      severity: Nunca había visto a mi hijo tan mal. No juega nada.
      course: No mejora nada, y le siguen saliendo cosas nuevas.
      cause: Hace meses que nadie a nuestro alrededor está enfermo ni tiene COVID. No hemos viajado, y no le ha picado ninguna garrapata.
      tried: >-
        La medicina para la fiebre casi no le ayuda. Empezamos a darle amoxicilina al día siguiente de salirle el sarpullido, y no le ha
        hecho nada.
      before: Mi hijo ha tenido resfriados normales, pero nada como esto.
      other-symptoms: Mi hijo está muy irritable y casi no come.
      fever: "La fiebre le ha llegado a 103 o 104 grados Fahrenheit todos los días desde hace {days} días."
      vision: Tiene rojo lo blanco de los dos ojos, sin legañas ni costras.
      throat: Mi hijo tiene los labios rojos y agrietados, y la lengua muy roja y con granitos. Parece que traga bien.
      skin: >-
        Tiene un sarpullido de manchas rojas en el cuerpo, y se le está pelando la ingle. Tiene rojas las palmas y las plantas de los pies.
      swelling: Mi hijo tiene las manos y los pies hinchados, y un bulto en un lado del cuello.
      head: Mi hijo tiene un bulto que le duele en un lado del cuello, pero puede doblar el cuello.
      cough: Mi hijo no tiene tos ni mocos.
      intake: Mi hijo come muy poco, pero sigue bebiendo.
      mood: Mi hijo está muy irritable y no hay forma de consolarlo.
      sleep: Mi hijo duerme mal y está agotado.
      walking: Mi hijo quiere que lo lleven en brazos, como si le dolieran los pies.
      vaccines: Tiene todas las vacunas al día, incluida la del sarampión.
      conditions: Mi hijo siempre ha sido sano.
      medicines: Mi hijo está tomando paracetamol y amoxicilina, y no tomaba nada antes de que empezara la fiebre.
      work: Mi hijo vive en casa con nosotros y va a la guardería.
  panic-disorder:
    opening: Me dan una y otra vez unos episodios en los que el corazón me late muy fuerte.
    facts:
      details: De la nada el corazón me late muy fuerte, me falta el aire, tiemblo y sudo, y estoy segura de que me voy a morir.
      onset: "El primer episodio me dio hace {months} meses, mientras doblaba la ropa."
      severity: Los episodios son aterradores. He ido dos veces a urgencias, y no me encontraron nada.
      course: Me dan cada vez más seguido. Entre uno y otro estoy bien físicamente, pero le tengo mucho miedo al siguiente.
      cause: No hay nada que los provoque. Me dan en casa, en el trabajo y hasta dormida.
      tried: Dejé el café y me siguieron dando. Respirar despacio me ayuda un poco.
      before: >-
        Antes de esto nunca los había tenido. Uno quedó registrado en un monitor del corazón en urgencias, y dijeron que el ritmo era
        normal.
      other-symptoms: Me hormiguean los dedos de las manos durante los episodios.
      timing: Me dan dos o tres veces por semana, llegan a lo peor en diez minutos o menos y se me van pasando en media hora.
      chest: >-
        Durante un episodio siento el pecho apretado y el corazón me late fuerte, rápido y parejo. Va subiendo y se va pasando despacio.
      breathing: Durante un episodio respiro rápido y siento que me ahogo, sin silbidos en el pecho. El resto del tiempo estoy bien.
      dizziness: Me mareo durante los episodios, pero nunca me he desmayado.
      nerves: Durante un episodio me hormiguean los labios y los dedos, pero estoy del todo consciente y nunca pierdo fuerza.
      fever: Durante los episodios sudo y me dan escalofríos, pero no tengo fiebre.
      throat: Siento la garganta apretada durante un episodio.
      walking: Me tiemblan las manos durante un episodio, y el resto del tiempo las tengo firmes.
      mood: Todos los días me preocupo por el próximo episodio. No soy de preocuparme por otras cosas, y no estoy deprimida.
      thoughts: >-
        Dejé el gimnasio por miedo a provocar un episodio. Sigo yendo de compras, en autobús y a sitios llenos de gente. No revivo malos
        recuerdos ni tengo rituales.
      perception: Durante un episodio todo me parece irreal, pero nunca veo ni oigo cosas que no existen.
      sleep: Algunas veces me ha despertado un episodio, sin ninguna pesadilla.
      substances: No fumo ni consumo drogas, casi nunca bebo alcohol y he dejado la cafeína.
      conditions: No tengo ninguna enfermedad.
      medicines: No tomo medicamentos, pastillas para adelgazar ni suplementos.
      work: Trabajo en una oficina, y algunas veces me he ido antes de hora por los episodios.
  appendicitis:
    opening: Me duele la barriga desde ayer.
    facts:
      details: Empezó como un dolor sordo alrededor del ombligo. Ahora es un dolor punzante abajo, a la derecha.
      onset: "Empezó poco a poco, hace unas {hours} horas."
      severity: El dolor es de 7 sobre 10.
      course: El dolor es constante y no deja de empeorar.
      cause: >-
        Empeora al caminar, al toser y con los baches del camino, y se alivia si me quedo acostado y quieto. No comí nada raro, y nadie a mi
        alrededor está enfermo.
      tried: Tomé un antiácido, y no me hizo nada.
      before: Nunca había tenido un dolor así.
      other-symptoms: Tengo el estómago revuelto y no tengo apetito.
      belly: El dolor empezó alrededor del ombligo, luego se pasó abajo a la derecha y ahí se quedó.
      radiation: El dolor se pasó del centro de la barriga a la parte de abajo a la derecha. No se me va a la espalda ni a los testículos.
      timing: Tengo el dolor todo el tiempo, no viene por oleadas.
      fever: Desde hace unas horas me siento con algo de fiebre.
      vomiting: Tengo náuseas, y vomité una vez, unas horas después de que empezara el dolor.
      intake: No tengo nada de apetito, y solo he tomado agua desde que empezó esto.
      bowels: Ayer hice de vientre con normalidad, y no tengo diarrea.
      walking: Camino encorvado, porque cada paso me retumba en la barriga.
      sleep: El dolor me tuvo despierto casi toda la noche.
      medicines: No tomo ningún medicamento de forma habitual.
      conditions: No tengo ninguna enfermedad, y nunca me han operado.
      work: Trabajo en una tienda de teléfonos.
