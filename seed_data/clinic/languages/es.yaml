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
