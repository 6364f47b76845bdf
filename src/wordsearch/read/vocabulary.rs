//! The words by which a text names its own parts, in the languages of the people who bring them.

/// Names between bars, in lower case.
#[derive(Clone, Copy)]
pub(super) struct Names(&'static str);

impl Names {
    /// Whether `text` is one of these, whatever its case and the punctuation round it.
    pub(super) fn hold(self, text: &str) -> bool {
        /// No name is longer, so most lines are spared the folding.
        const MAX_LEN: usize = 40;
        let name = text.trim_matches(|one: char| !one.is_alphanumeric());
        name.len() <= MAX_LEN && {
            let name = name.to_lowercase().replace(['_', '-'], " ");
            self.0.split('|').any(|known| known == name)
        }
    }

    /// Whether one of the words of `text` is one of these.
    pub(super) fn occur_in(self, text: &str) -> bool {
        text.split(|one: char| !one.is_alphabetic())
            .any(|word| self.hold(word))
    }
}

/// Whether `label` says something about the sheet, as `Name` and `Week 3` do.
pub(super) fn is_about_the_sheet(label: &str) -> bool {
    ABOUT_THE_SHEET.hold(label.trim_end_matches(|one: char| !one.is_alphabetic()))
}

/// Whether `label` could head words, as `Bonus word` and `Find` do.
pub(super) fn mentions_words(label: &str) -> bool {
    let of_words = Names(
        "word|wordlist|wordbank|find|list|lista|liste|palavra|palabra|encontre|encontra|encontrar|encuentra|procure|procura|procurar|busca",
    );
    (of_words.occur_in(label) || WORDS.occur_in(label))
        && !Names("search|puzzle|caça|sopa").occur_in(label)
}

/// Whether `cells` name a column of words, and a column of clues or themes or mostly known ones.
pub(super) fn is_header(cells: &[&str]) -> bool {
    let known = |kind: Names| cells.iter().filter(|cell| kind.hold(cell)).count();
    let (others, named) = (
        known(OTHER_COLUMNS),
        cells
            .iter()
            .filter(|cell| cell.contains(char::is_alphabetic)),
    );
    let has_more = known(CLUE_COLUMNS) + known(THEMES) > 0;
    known(WORD_COLUMNS) > 0 && (has_more || (others > 0 && 2 * (others + 1) > named.count()))
}

/// The word for "words".
pub(super) const WORDS: Names = Names("words|palavras|palabras|mots|wörter|parole|слова|词语|単語");

/// Headings of a list that need no colon.
pub(super) const LIST_HEADINGS: Names = Names(
    "word list|wordlist|word bank|words to find|hidden words|find the words|find these words|\
     find the following words|spelling words|vocabulary words|lista de palavras|banco de palavras|\
     palavras a encontrar|palavras para encontrar|palavras escondidas|encontre as palavras|\
     lista de palabras|palabras a buscar|mots à trouver",
);

/// The column, or the key, that holds a word.
pub(super) const WORD_COLUMNS: Names = Names(
    "word|words|term|terms|answer|answers|vocabulary|vocab|keyword|spelling word|vocabulary word|\
     entry|palavra|palavras|termo|termos|resposta|respostas|vocábulo|palabra|palabras|término|\
     respuesta|mot|mots|wort|parola|begriff|слово|单词|词语|生词|単語|ことば",
);

/// The column, or the key, that holds a clue.
pub(super) const CLUE_COLUMNS: Names = Names(
    "clue|clues|hint|hints|definition|definitions|meaning|meanings|description|question|\
     translation|dica|dicas|pista|pistas|definição|definicao|definições|significado|descrição|\
     descricao|pergunta|tradução|traducao|definición|definicion|descripción|pregunta|indice|\
     définition|hinweis|bedeutung|значение|意思|释义|提示|意味|ヒント",
);

/// The other columns that a table of words may have.
const OTHER_COLUMNS: Names = Names(
    "id|no|n|nº|num|number|index|level|difficulty|length|letters|count|\
     frequency|row|col|column|x|y|direction|type|part of speech|example|sentence|notes|número|\
     numero|nível|nivel|dificuldade|tamanho|letras|linha|coluna|direção|exemplo",
);

/// The column, or the label, that names a theme.
pub(super) const THEMES: Names = Names(
    "theme|themes|topic|category|tema|categoria|categoría|thème|catégorie|thema|тема|主题|テーマ",
);

/// The label of a title.
pub(super) const TITLES: Names = Names("title|título|titulo|titre|titel|标题|タイトル");

/// Labels that say something about the sheet, and are not words with clues.
const ABOUT_THE_SHEET: Names = Names(
    "title|name|date|class|grade|teacher|student|school|author|by|source|theme|topic|subject|\
     category|level|difficulty|week|unit|lesson|score|size|seed|language|instructions|directions|\
     note|notes|hint|tip|word search|puzzle|grid|título|titulo|nome|data|turma|série|ano|professor|\
     professora|aluno|aluna|escola|autor|autora|fonte|tema|disciplina|nível|dificuldade|semana|\
     instruções|nota|obs|dica|caça palavras|nombre|fecha|printed|list|lista|unidade|lição|unidad|nom|klasse|datum",
);

/// The key of a grid.
pub(super) const GRIDS: Names = Names(
    "grid|puzzle|board|matrix|rows|letters|cells|grade|grelha|tabuleiro|matriz|diagrama|letras|sopa",
);

/// The label of a grid's size.
pub(super) const SIZES: Names = Names("size|tamanho|tamaño");

/// What stands before the number of a row.
pub(super) const ROWS: Names = Names("row|line|linha|fila");

/// Headings of the answers.
pub(super) const ANSWERS: Names = Names(
    "answer key|answerkey|answers|answer|answer sheet|solution|solutions|solution key|solved|key|\
     word locations|locations|positions|placements|gabarito|respostas|resposta|solução|solucao|\
     soluções|solución|soluciones|respuestas|lösung",
);

/// Headings of remarks after a puzzle.
pub(super) const NOTES: Names = Names(
    "notes|note|teacher notes|instructions|directions|how to play|rules|credits|source|notas|nota|\
     observações|observação|obs|instruções|regras|fonte",
);

/// What joins the last two items of a list that is written as a sentence.
pub(super) const CONJUNCTIONS: [&str; 7] = [" and ", " e ", " y ", " et ", " und ", " or ", " & "];
