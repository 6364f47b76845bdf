/**
 * The page's own messages, and those of the core whose English speaks of the command line.
 *
 * A template names a field as `{field}` or `{field:form}`. Each is English, then Portuguese.
 */
export const OWN: Record<string, [string, string] | undefined> = {
  "arcade-with": [
    "an arcade board has square cells; choose those, or do without arcade",
    "um tabuleiro de arcade tem células quadradas; escolha-as, ou desmarque o arcade",
  ],
  "bad-field": ["{text:quote} is not {field:advice}", "{text:quote} não é {field:advice}"],
  "bad-font": [
    "this font cannot be used; choose a .ttf, .otf or .ttc file",
    "não é possível usar esta fonte; escolha um arquivo .ttf, .otf ou .ttc",
  ],
  clues: [
    "the text was read as words with clues ({lines:lines}); if that is wrong, choose the columns, or write one word a line",
    "o texto foi lido como palavras com pistas ({lines:lines}); se não for, escolha as colunas, ou escreva uma palavra por linha",
  ],
  "colour-font": [
    "this font has pictures in place of letters, and cannot be printed; choose another",
    "esta fonte tem imagens em vez de letras, e não pode ser impressa; escolha outra",
  ],
  "commas-separate": [
    "the commas were read as separating words ({lines:lines}); if they part columns, choose those below",
    "as vírgulas foram lidas como separadores de palavras ({lines:lines}); se separam colunas, escolha-as abaixo",
  ],
  "core-stopped": [
    "the work stopped, perhaps for lack of memory; try something smaller, or a newer browser",
    "o trabalho parou, talvez por falta de memória; tente algo menor, ou um navegador mais novo",
  ],
  "falls-apart": [
    "the shape falls apart at {size:size}; make it larger or thicker[, such as {would_do:size}]",
    "a forma se parte em {size:size}; faça-a maior ou mais grossa[, por exemplo {would_do:size}]",
  ],
  "file-too-large": [
    "the file is over {mebibytes} MiB; check that it is the right one, or use the command line",
    "o arquivo tem mais de {mebibytes} MiB; confira se é o arquivo certo, ou use a linha de comando",
  ],
  "free-form": [
    "it has a shape of its own, so its corners and centre were not asked to be open, as 42's rules ask",
    "ele tem forma própria, por isso não se exigiram cantos e centro abertos, como pedem as regras da 42",
  ],
  "game-over": ["the game is over: player {winner} won", "a partida acabou: o jogador {winner} venceu"],
  "guessed-encoding": [
    "the file was read as {encoding}; if its letters look wrong, save it as UTF-8",
    "o arquivo foi lido como {encoding}; se as letras estiverem erradas, salve-o em UTF-8",
  ],
  "link-field": [
    "its part {field:quote} is damaged; ask for the whole link again",
    "a parte {field:quote} está danificada; peça o link inteiro de novo",
  ],
  "link-range": [
    "a number in it is out of range; ask for the whole link again",
    "há nele um número fora dos limites; peça o link inteiro de novo",
  ],
  "link-screen": [
    "it names no part of this page; ask for the whole link again",
    "ele não indica nenhuma parte desta página; peça o link inteiro de novo",
  ],
  "link-version": [
    "it is cut short, or comes from a newer version of this page",
    "ele está incompleto, ou vem de uma versão mais nova desta página",
  ],
  "literal-columns": [
    "when each line is one word, there are no columns to choose; do without one of the two",
    "quando cada linha é uma palavra, não há colunas a escolher; desfaça uma das duas escolhas",
  ],
  "missing-letter": [
    "the PDF's font lacks {letter:quote}, which is in {text:quote}; choose a “Font for another script” that has it",
    "a fonte do PDF não tem {letter:quote}, que está em {text:quote}; escolha uma “Fonte para outra escrita” que tenha",
  ],
  "needs-file": [
    "the book names {path:quote}, which the page cannot read by itself; open those themes or that font here",
    "o livro indica {path:quote}, que a página não consegue ler sozinha; abra aqui esses temas ou essa fonte",
  ],
  "no-clipboard": [
    "the browser keeps the page from copying; download the picture instead",
    "o navegador não deixa a página copiar; baixe a imagem",
  ],
  "no-words": [
    "found a grid ({grid:lines}) but no words; list them under it, after a line “Words:”",
    "há uma grade ({grid:lines}), mas não as palavras; escreva-as abaixo, depois de uma linha “Palavras:”",
  ],
  "not-toml": [
    "this is not a book's TOML; check its quotes and brackets, and that it is the right file",
    "isto não é o TOML de um livro; confira as aspas e os colchetes, e se é o arquivo certo",
  ],
  "odd-pattern": [
    "the fully closed cells do not look like a 4 and a 2",
    "as células todas fechadas não parecem um 4 e um 2",
  ],
  "picture-too-large": [
    "the picture would be too large; choose a smaller size or paper, or download the PDF",
    "a imagem ficaria grande demais; escolha um tamanho ou um papel menor, ou baixe o PDF",
  ],
  "restricted-font": [
    "this font's licence forbids putting it in a PDF; choose another",
    "a licença desta fonte proíbe incluí-la num PDF; escolha outra",
  ],
  "round-shape": [
    "a round maze takes no shape; choose the rectangle, or other cells",
    "um labirinto em círculo não aceita uma forma; escolha o retângulo, ou outras células",
  ],
  separates: [
    "the {separator} were read as separating words ({lines:lines}); if they part columns, choose those below",
    "as palavras foram separadas por {separator:word} ({lines:lines}); se forem colunas, escolha-as abaixo",
  ],
  "spaces-separate": [
    "the spaces were read as separating words ({lines:lines}); to settle it, put commas between the words",
    "os espaços foram lidos como separadores de palavras ({lines:lines}); para não haver dúvida, use vírgulas",
  ],
  "tiny-cells": [
    "the cells come out {millimetres:decimal} mm wide, which is hard to read; use larger paper, fewer to a page or a smaller size",
    "as células ficam com {millimetres:decimal} mm, difíceis de ler; use um papel maior, menos por página ou um tamanho menor",
  ],
  "too-few": [
    "only {found} of {wanted} different puzzles were found; ask for fewer, or for a larger size",
    "só foi possível criar {found} diferentes, de {wanted}; peça menos, ou um tamanho maior",
  ],
  "too-large-to-show": [
    "this is too large to show on screen; choose a smaller size, print it, or use the command line",
    "isto é grande demais para a tela; escolha um tamanho menor, imprima, ou use a linha de comando",
  ],
  "too-much": [
    "so many puzzles of this size are too much at once; ask for fewer, or for a smaller size",
    "tantos passatempos deste tamanho são demais de uma só vez; peça menos, ou um tamanho menor",
  ],
  "unknown-key": [
    "the key {key:quote} does not say what it holds; call the words' key “word”",
    "a chave {key:quote} não diz o que contém; dê à chave das palavras o nome “palavra”",
  ],
  unreadable: ["the file could not be read; choose it again", "não foi possível ler o arquivo; escolha-o de novo"],
};
