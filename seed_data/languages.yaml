# The translations are a model's, and no native speaker has checked them. `lines` are a person's stock replies.

zh:
  name: Chinese
  greeting: 医生，您好。
  lines:
    okay: 好的。
    unsure: 不好意思，我没听明白。您能换个说法再问一次吗？
    too_many: 一下子问得太多了。剩下的请再问我一遍。
    goodbye: 就这些了。谢谢，再见。
    impatient: 时间太长了，我得走了。
hi:
  name: Hindi
  greeting: नमस्ते, डॉक्टर।
  lines:
    okay: ठीक है।
    unsure: माफ़ कीजिए, मुझे समझ नहीं आया। क्या आप दूसरे तरीके से पूछेंगे?
    too_many: एक साथ बहुत सारे सवाल हो गए। बाकी सवाल कृपया फिर से पूछिए।
    goodbye: बस इतना ही। धन्यवाद, नमस्ते।
    impatient: बहुत देर हो रही है, और मुझे जाना है।
ko:
  name: Korean
  greeting: 안녕하세요, 선생님.
  lines:
    okay: 알겠습니다.
    unsure: 죄송하지만 잘 이해하지 못했어요. 다르게 물어봐 주시겠어요?
    too_many: 한꺼번에 질문이 너무 많네요. 나머지는 다시 물어봐 주세요.
    goodbye: 그게 다예요. 감사합니다. 안녕히 계세요.
    impatient: 시간이 너무 오래 걸려서 이만 가 봐야겠어요.
es:
  name: Spanish
  greeting: Hola, doctor.
  lines:
    okay: De acuerdo.
    unsure: Perdón, no entiendo. ¿Podría preguntarlo de otra manera?
    too_many: Son muchas preguntas a la vez. Por favor, vuelva a preguntarme lo demás.
    goodbye: Eso es todo. Gracias, adiós.
    impatient: Esto está tardando demasiado y tengo que irme.
fr:
  name: French
  greeting: Bonjour, docteur.
  lines:
    okay: D'accord.
    unsure: Pardon, je ne comprends pas. Pourriez-vous poser la question autrement ?
    too_many: Cela fait beaucoup à la fois. Redemandez-moi le reste, s'il vous plaît.
    goodbye: C'est tout. Merci, au revoir.
    impatient: Cela prend trop de temps, et je dois partir.
fa:
  name: Persian
  greeting: سلام دکتر.
  lines:
    okay: باشد.
    unsure: ببخشید، متوجه نشدم. می‌شود طور دیگری بپرسید؟
    too_many: این همه سؤال یک‌جا زیاد است. لطفاً بقیه را دوباره بپرسید.
    goodbye: همین بود. ممنون، خداحافظ.
    impatient: خیلی طول کشید و من باید بروم.
