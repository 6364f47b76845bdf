//! The words by which a text names its own parts. They are model-written, and fullest in English,
//! Portuguese and Spanish. A name that is missing here leaves the decision to the text's shape.

use std::collections::HashSet;
use std::sync::OnceLock;

use crate::wordsearch::spelling::Accents;

/// A set of names, which match whatever their case and accents.
pub(in crate::wordsearch) struct Names {
    /// The names, with a bar between each and the next.
    text: &'static str,
    set: OnceLock<HashSet<String>>,
}

impl Names {
    /// The set of the names in `text`.
    pub(in crate::wordsearch) const fn new(text: &'static str) -> Self {
        let set = OnceLock::new();
        Self { text, set }
    }

    /// Whether `text` is one of these names, apart from any punctuation round it.
    pub(in crate::wordsearch) fn contains(&self, text: &str) -> bool {
        /// No name has more bytes, so longer texts are not even folded.
        const MAX_LEN: usize = 48;
        let names = || self.text.split('|').map(fold).collect();
        let text = text.trim_matches(|one: char| !one.is_alphanumeric());
        text.len() <= MAX_LEN && self.set.get_or_init(names).contains(&fold(text))
    }

    /// Whether one of the words of `text` is one of these names.
    pub(in crate::wordsearch) fn occur_in(&self, text: &str) -> bool {
        let mut words = text.split(|one: char| !one.is_alphabetic());
        words.any(|word| !word.is_empty() && self.contains(word))
    }
}

/// `name` in the form in which names are compared.
fn fold(name: &str) -> String {
    let lower = name.to_lowercase().replace(['_', '-'], " ");
    Accents::Ignore.apply(&lower).into_owned()
}

/// Whether `text` names a list or a part of one, as `Challenge words` and `Week 3` do.
pub(in crate::wordsearch) fn is_label(text: &str) -> bool {
    // Chinese and Japanese put no spaces between words, so these are looked for anywhere.
    const UNSPACED: [&str; 8] = [
        "单词",
        "词语",
        "生词",
        "词汇",
        "単語",
        "ことば",
        "年级",
        "单元",
    ];
    let is_unspaced_label = !text.is_ascii()
        && text.chars().count() > 2
        && (text.starts_with('第') || UNSPACED.iter().any(|name| text.contains(name)));
    let has_several_parts = text.contains(|one: char| one == ' ' || one.is_ascii_digit());
    is_unspaced_label
        || LIST_NAMES.contains(text)
        || (has_several_parts && (WORDS.occur_in(text) || is_numbered_part(text)))
}

/// Whether `text` numbers a part of a course, as `Week 3`, `Group B` and `3º ano` do.
pub(super) fn is_numbered_part(text: &str) -> bool {
    let last = text.trim_end_matches(':').rsplit(' ').next().unwrap_or("");
    let is_numbered = text.contains(|one: char| one.is_ascii_digit())
        || (last.len() == 1 && last.starts_with(char::is_uppercase))
        || NUMBERS.contains(last);
    is_numbered && PARTS.occur_in(text)
}

/// The word for "words". A phrase that has it is about the list, and is not in it.
pub(in crate::wordsearch) static WORDS: Names = Names::new(
    "words|spellings|vocabulary|vocab|wordlist|keywords|terms|glossary|palavras|palavrinhas|\
     vocabulário|ditado|glossário|palabras|dictado|mots|vocabulaire|dictée|lexique|wörter|\
     lernwörter|wortschatz|vokabeln|wortliste|parole|vocabolario|lessico|woorden|woordenlijst|\
     słowa|słówka|słownictwo|wyrazy|slovíčka|kelimeler|kelimeleri|sözcükler|glosor|слова|словарь|\
     лексика|λέξεις|λεξιλόγιο|كلمات|مفردات|מילים|단어|어휘|词语|单词|生词|単語",
);

/// Other whole names of a list.
static LIST_NAMES: Names = Names::new(
    "word list|word bank|word wall|word search|spelling list|spelling test|caça palavras|\
     sopa de letras",
);

/// Names of a table in which every cell is a word.
pub(super) static BANKS: Names =
    Names::new("word bank|word wall|banco de palavras|banco de palabras|banque de mots");

/// Words that mark a list's extra words, which belong to the theme above them.
pub(super) static EXTRAS: Names = Names::new(
    "also|plus|também|bonus|challenge|extra|extras|extension|stretch|review|tricky|sight|desafio|revisão|reto|\
     repaso|défi|zusatz",
);

/// The parts of a course, which are numbered.
static PARTS: Names = Names::new(
    "week|wk|unit|lesson|list|year|grade|group|set|level|page|chapter|ch|theme|topic|day|part|\
     term|class|room|module|stage|phase|section|puzzle|total|semana|unidade|lição|aula|lista|ano|\
     série|grupo|turma|nível|página|pág|capítulo|tema|bimestre|parte|unidad|lección|grado|nivel|\
     semaine|unité|leçon|liste|chapitre|thème|woche|lektion|klasse|kapitel|seite|thema|settimana|\
     unità|lezione|classe|groep|les|ünite|hafta|sınıf|lekcja|rozdział|klasa|урок|класс|неделя|\
     тема|ενότητα|الدرس|الوحدة|שיעור|과|학년",
);

/// Numbers that are written out in a heading.
static NUMBERS: Names = Names::new(
    "one|two|three|four|five|six|seven|eight|nine|ten|um|dois|três|uno|dos|ii|iii|iv|vi",
);

/// Words that titles have. Like the greetings, they only count in a phrase at the edge of a list.
pub(super) static HINTS: Names = Names::new(
    "list|word|spelling|homework|test|quiz|worksheet|phonics|term|week|unit|lesson|class|grade|\
     group|lista|atividade|tarefa|prova|turma|tarea|liste|devoirs|compiti",
);

/// Words that a web page has round its text.
pub(super) static ADVERTS: Names =
    Names::new("advertisement|sponsored|publicidade|anúncio|publicidad|publicité|werbung|anzeige");

/// Words of letterheads, greetings and signatures.
pub(super) static GREETINGS: Names = Names::new(
    "primary|elementary|dear|hi|hello|thanks|thank|regards|wishes|luck|fun|share|print|compartilhe|compartir|mr|mrs|ms|miss|escola|\
     colégio|prof|profa|professor|professora|tia|olá|queridos|obrigada|obrigado|abraços|beijos|\
     estudo|estudos|sorte|hola|gracias|maestra|bonjour|merci|mme|liebe|grüße|frau|herr",
);

/// The words with which a letter closes, above the signature.
pub(super) static CLOSINGS: Names = Names::new(
    "thanks|thank|regards|wishes|best|sincerely|cheers|obrigada|obrigado|atenciosamente|att|abraço|\
     abraços|beijos|cumprimentos|gracias|saludos|merci|cordialement|grüße|grazie|saluti",
);

/// The words with which an instruction to pupils starts.
pub(super) static COMMANDS: Names = Names::new(
    "please|learn|study|practise|practice|read|find|match|review|revise|know|use|test|quiz|due|\
     estude|estudar|leia|encontre|procure|copie|prova|estudia|lee|busca|apprendre|apprends|lerne",
);

/// Names of whole categories, which head a list much more often than they open it as a word.
pub(super) static TOPICS: Names = Names::new(
    "animals|pets|mammals|birds|insects|minibeasts|reptiles|dinosaurs|creatures|fruits|vegetables|\
     foods|drinks|colours|colors|shapes|numbers|planets|solar system|countries|capitals|cities|\
     states|continents|oceans|rivers|months|days|seasons|sports|hobbies|jobs|occupations|clothes|\
     clothing|transport|transportation|vehicles|instruments|flowers|trees|plants|feelings|emotions|\
     elements|gods|names|students|body parts|subjects|supplies|nouns|verbs|adjectives|adverbs|\
     homophones|opposites|synonyms|antonyms|spelling|animais|bichos|frutas|legumes|verduras|\
     alimentos|cores|formas|números|planetas|sistema solar|países|capitais|cidades|estados|meses|\
     dias|esportes|desportos|profissões|roupas|transportes|brinquedos|flores|nomes|alunos|\
     corpo humano|substantivos|verbos|adjetivos|animales|colores|deportes|profesiones|ropa|\
     animaux|couleurs|vêtements|métiers|noms|verbes|tiere|haustiere|farben|obst|gemüse|kleidung|berufe|\
     nomen|verben|adjektive|animali|frutta|colori|dieren|kleuren|zwierzęta|owoce|hayvanlar|\
     meyveler|renkler|животные|фрукты|овощи|цвета|ζώα|φρούτα|动物|水果|颜色|動物|どうぶつ|くだもの|\
     동물|과일|الحيوانات|حيوانات|الفواكه|חיות|פירות|जानवर|फल|สัตว์|ผลไม้",
);

/// Subjects of lists, which are as likely to be the title as the first word.
pub(super) static SUBJECTS: Names = Names::new(
    "halloween|christmas|easter|thanksgiving|autumn|fall|winter|spring|summer|weather|space|ocean|\
     sea|farm|zoo|jungle|beach|garden|kitchen|food|fruit|family|school|body|music|science|geography|\
     history|nature|natal|páscoa|carnaval|folclore|primavera|verão|outono|inverno|fazenda|escola|\
     família|natureza|navidad|comida|noël|weihnachten|ostern|herbst|frühling|schule|familie",
);

/// English days and months, which have a capital even in a list in lower case.
pub(super) static CALENDAR: Names = Names::new(
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday|january|february|march|april|may|\
     june|july|august|september|october|november|december",
);

/// The label of a title.
pub(in crate::wordsearch) static TITLES: Names =
    Names::new("title|título|titre|titel|titolo|标题|タイトル");

/// The label, or the column, that names a theme.
pub(super) static THEMES: Names = Names::new(
    "theme|themes|topic|category|tema|categoria|thème|catégorie|thema|kategorie|тема|主题|テーマ",
);

/// Labels that say something about the sheet, as in `Name: Ana`.
pub(super) static FIELDS: Names = Names::new(
    "this week|name|date|class|grade|year|term|teacher|student|school|author|by|from|to|sent|re|source|\
     subject|level|difficulty|week|unit|lesson|score|total|size|language|rule|focus|pattern|sound|\
     test|test date|due|page|printed|nome|data|turma|série|ano|professor|professora|prof|aluno|\
     aluna|escola|autor|fonte|disciplina|assunto|nível|semana|regra|nombre|fecha|curso|nom|classe|\
     klasse|datum|имя|дата|класс",
);

/// Labels and headings of remarks and tasks.
pub(in crate::wordsearch) static NOTES: Names = Names::new(
    "note|notes|teacher notes|nb|ps|tip|tips|hint|remember|reminder|reminders|instructions|\
     directions|objective|objectives|materials|homework|activity|activities|tasks|practice|\
     sentences|dictation sentences|questions|example|examples|how to play|rules|credits|readme|\
     nota|notas|obs|observação|observações|atenção|lembrete|dica|instruções|objetivo|objetivos|\
     atividade|atividades|tarefa|frases|exemplo|regras|instrucciones|actividades|ejemplo|consigne|\
     consignes|remarque|exemple|hinweis|aufgabe|aufgaben|beispiel",
);

/// The names of a column of words.
pub(super) static WORD_COLUMNS: Names = Names::new(
    "word|words|term|terms|vocabulary|vocab|keyword|keywords|spelling|spellings|headword|palavra|\
     palavras|termo|termos|vocábulo|vocabulário|palabra|palabras|término|mot|mots|terme|wort|\
     wörter|lernwort|vokabel|begriff|parola|parole|termine|woord|ord|sana|słowo|słówko|wyraz|slovo|\
     szó|cuvânt|kelime|sözcük|kata|từ|слово|слова|термин|λέξη|كلمة|الكلمة|מילה|शब्द|คำศัพท์|单词|\
     词语|生词|汉字|単語|漢字|ことば|단어",
);

/// Names that mean the column of words only if no other column does.
pub(super) static ANSWER_COLUMNS: Names = Names::new(
    "answer|answers|solution|entry|front|frente|resposta|respostas|conceito|respuesta|réponse|\
     antwort|lösung|risposta|ответ",
);

/// The names of a column of clues.
pub(super) static CLUE_COLUMNS: Names = Names::new(
    "clue|clues|hint|hints|definition|definitions|def|meaning|meanings|means|what|description|question|\
     translation|back|verso|dica|dicas|pista|pistas|definição|definições|significado|descrição|pergunta|\
     tradução|definición|descripción|pregunta|traducción|indice|traduction|sens|hinweis|bedeutung|\
     übersetzung|erklärung|frage|definizione|significato|traduzione|betekenis|vertaling|znaczenie|\
     tłumaczenie|překlad|anlam|anlamı|значение|перевод|определение|подсказка|вопрос|переклад|\
     σημασία|المعنى|معنى|الترجمة|פירוש|अर्थ|意思|释义|提示|意味|ヒント|뜻|의미",
);

/// The names of columns that hold neither words nor clues.
pub(super) static OTHER_COLUMNS: Names = Names::new(
    "id|no|n|nº|n.º|nr|num|number|index|rank|week|unit|lesson|list|set|group|grade|year|class|page|\
     level|difficulty|length|letters|count|frequency|score|date|type|pos|part of speech|word class|\
     word type|gender|article|plural|syllables|pronunciation|ipa|phonetic|pinyin|romaji|reading|\
     example|examples|sentence|example sentence|synonym|synonyms|antonym|note|notes|tags|picture|\
     image|emoji|email|look|say|cover|write|check|row|col|x|y|direction|número|semana|turma|nível|\
     dificuldade|letras|sílabas|classe|classe gramatical|gênero|exemplo|frase|observações|etiquetas|imagem|\
     ejemplo|artículo|exemple|genre|nature|artikel|beispiel|wortart|sillabe|difficoltà|esempio|\
     номер|пример|транскрипция|часть речи|序号|拼音|词性|例句|番号|読み|よみ|ふりがな|번호",
);

/// Nouns that often head a column, but do not tell whether it holds the words.
pub(super) static NOUN_COLUMNS: Names = Names::new(
    "name|first name|last name|surname|student|pupil|country|capital|city|state|continent|animal|\
     habitat|organ|part|concept|person|event|object|fruit|colour|color|element|symbol|planet|item|fact|function|noun|verb|adjective|singular|infinitive|\
     present|past|past simple|past participle|opposite|masculine|feminine|nome|sobrenome|aluno|\
     país|estado|cidade|sigla|região|elemento|símbolo|substantivo|verbo|infinitivo|masculino|\
     feminino|nombre|apellido|nom|prénom|pays|capitale|land|stadt|hauptstadt|vorname|nomen|страна|столица",
);

/// The names of languages, each in several languages, and their usual abbreviations.
pub(super) static LANGUAGES: Names = Names::new(
    "english|spanish|french|german|italian|portuguese|dutch|polish|russian|ukrainian|turkish|greek|\
     latin|arabic|hebrew|hindi|chinese|mandarin|japanese|korean|vietnamese|thai|swedish|norwegian|\
     danish|finnish|czech|hungarian|romanian|indonesian|welsh|irish|inglês|espanhol|francês|alemão|\
     italiano|português|latim|español|castellano|alemán|català|anglais|espagnol|français|allemand|\
     italien|portugais|englisch|spanisch|französisch|deutsch|italienisch|latein|inglese|spagnolo|\
     francese|tedesco|engels|nederlands|frans|duits|angielski|polski|niemiecki|ingilizce|türkçe|\
     almanca|engelska|svenska|engelsk|norsk|dansk|suomi|englanti|česky|čeština|anglicky|magyar|\
     angol|română|engleză|cymraeg|gaeilge|tiếng việt|tiếng anh|русский|английский|немецкий|\
     французский|українська|англійська|ελληνικά|αγγλικά|العربية|עברית|אנגלית|हिंदी|ไทย|中文|汉语|\
     英文|英语|日本語|英語|한국어|영어|en|es|fr|de|it|pt|nl|pl|ru|tr|zh|ja|ko|eng",
);

/// Articles, which may stand in pairs before a noun, as in `el/la estudiante`.
pub(super) static ARTICLES: Names =
    Names::new("o|a|os|as|um|uma|el|la|los|las|un|una|le|les|une|il|lo|der|die|das");

/// The endings that a dictionary gives after a word, as in `alto/a` and `heureux, euse`.
pub(super) static ENDINGS: Names = Names::new(
    "a|o|e|s|n|m|f|as|os|es|en|er|in|ora|esa|ona|ana|ina|iz|triz|ne|se|ve|le|te|sse|euse|rice|\
     trice|ère|ière|ive|enne|elle|innen|ая|ое|ые",
);

/// The parts of speech, as they are shortened after a word.
pub(super) static PARTS_OF_SPEECH: Names =
    Names::new("n|v|vt|vi|adj|adv|prep|pron|conj|m|f|pl|sg|nm|nf|s.m|s.f|n.m|n.f");

/// Little words that tie a phrase together, and so show that its spaces do not part entries.
pub(super) static LINKS: Names = Names::new(
    "the|a|an|of|to|in|on|at|for|with|and|my|your|is|it|up|de|do|da|dos|das|o|e|em|no|na|com|para|\
     el|la|los|las|del|y|en|le|les|du|des|un|une|se|der|die|und|sich|di|il",
);

/// The words that join the last two items of a series, as in `cow, pig and hen`.
pub(super) const CONJUNCTIONS: [&str; 6] = ["and ", "e ", "y ", "et ", "und ", "& "];
