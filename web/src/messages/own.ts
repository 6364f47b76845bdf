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
  "bad-icon-file": [
    "that picture cannot be used; choose a PNG or a JPEG of up to 8,192 pixels a side",
    "não é possível usar essa imagem; escolha um PNG ou um JPEG de até 8192 pixels de lado",
  ],
  "colour-font": [
    "this font has pictures in place of letters, and cannot be printed; choose another",
    "esta fonte tem imagens em vez de letras, e não pode ser impressa; escolha outra",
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
  "game-over": ["the game is over: player {winner} won", "a partida acabou: o jogador {winner} venceu"],
  "grid-too-large": [
    "a grid of this size does not fit with its letters at {points:decimal} pt; choose a smaller size, fewer to a page, or larger paper",
    "uma grade deste tamanho não cabe com letras de {points:decimal} pt; escolha um tamanho menor, menos por página, ou um papel maior",
  ],
  "guessed-encoding": [
    "the file was read as {encoding}; if its letters look wrong, save it as UTF-8",
    "o arquivo foi lido como {encoding}; se as letras estiverem erradas, salve-o em UTF-8",
  ],
  "left-out": ["left out of the list: {rows:rows}", "ficou fora da lista: {rows:rows}"],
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
  "list-on-facing-page": [
    "the list stands on the facing page for {puzzles:quote}; to avoid that, use fewer words per puzzle, a smaller size or larger paper",
    "a lista fica na página ao lado em {puzzles:quote}; para evitar isso, use menos palavras por grade, um tamanho menor ou um papel maior",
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
    "the book names {path:quote}, which the page cannot read by itself; open it here",
    "o livro indica {path:quote}, que a página não consegue ler sozinha; abra-o aqui",
  ],
  "no-clipboard": [
    "the browser keeps the page from copying; download the picture instead",
    "o navegador não deixa a página copiar; baixe a imagem",
  ],
  "no-clues": [
    "the list has no clues to show; write each entry as “word: clue”, or show the words",
    "a lista não tem pistas; escreva cada entrada como “palavra: pista”, ou mostre as palavras",
  ],
  "no-themes": [
    "the built-in themes are in English and Portuguese only; choose one of those languages, or type your own words",
    "só há temas prontos em inglês e em português; escolha um desses idiomas, ou digite as palavras",
  ],
  "no-words": [
    "found a grid ({grid:lines}) but no words; list them under it, after a line “Words:”",
    "há uma grade ({grid:lines}), mas não as palavras; escreva-as abaixo, depois de uma linha “Palavras:”",
  ],
  "not-a-backup": [
    "this is not a whole file of downloaded work; choose the one that “Download all my work” made",
    "isto não é um arquivo de trabalhos completo; escolha o que “Baixar todos os trabalhos” criou",
  ],
  "not-toml": [
    "this is not a book's TOML; check its quotes and brackets, and that it is the right file",
    "isto não é o TOML de um livro; confira as aspas e os colchetes, e se é o arquivo certo",
  ],
  "odd-pattern": [
    "the fully closed cells do not look like a 4 and a 2",
    "as células todas fechadas não parecem um 4 e um 2",
  ],
  "only-prose": [
    "the book has only text; add a chapter of puzzles",
    "o livro só tem texto; acrescente um capítulo de passatempos",
  ],
  "picture-too-large": [
    "the picture is too large[: the limit is {most} pixels a side]; choose a smaller one, or smaller paper",
    "a imagem é grande demais[: o limite é {most} pixels de lado]; escolha uma menor, ou um papel menor",
  ],
  question: [
    "this list can be read in more than one way; answer the question under it",
    "esta lista pode ser lida de mais de uma maneira; responda à pergunta abaixo dela",
  ],
  "restricted-font": [
    "this font's licence forbids putting it in a PDF; choose another",
    "a licença desta fonte proíbe incluí-la num PDF; escolha outra",
  ],
  "reveal-with": [
    "a hidden picture sets its maze's outline, corridors and ends; set “{key:option}” back to the usual, or do without the picture",
    "uma figura oculta define o contorno, os corredores e as pontas do labirinto; deixe “{key:option}” como de costume, ou dispense a figura",
  ],
  "round-shape": [
    "a round maze takes no shape; choose the rectangle, or other cells",
    "um labirinto em círculo não aceita uma forma; escolha o retângulo, ou outras células",
  ],
  "theme-in-portuguese": [
    "the theme {name:quote} exists only in Portuguese; choose another, or that language",
    "o tema {name:quote} só existe em português; escolha outro, ou esse idioma",
  ],
  "tiny-cells": [
    "the cells come out {millimetres:decimal} mm wide, which is hard to read; use larger paper, fewer to a page or a smaller size",
    "as células ficam com {millimetres:decimal} mm, difíceis de ler; use um papel maior, menos por página ou um tamanho menor",
  ],
  "too-few": [
    "only {found} of {wanted} different puzzles were found; ask for fewer, or for a larger size",
    "só foi possível criar {found} diferentes, de {wanted}; peça menos, ou um tamanho maior",
  ],
  "too-fine": [
    "the cells would be at most {millimetres:decimal} mm wide, which is too fine to solve; choose a smaller size or level, fewer to a page, or larger paper",
    "as células teriam no máximo {millimetres:decimal} mm, pequenas demais; escolha um tamanho ou nível menor, menos por página, ou um papel maior",
  ],
  "too-large-to-show": [
    "this is too large to show on screen; choose a smaller size, print it, or use the command line",
    "isto é grande demais para a tela; escolha um tamanho menor, imprima, ou use a linha de comando",
  ],
  "too-much": [
    "so many puzzles of this size are too much at once; ask for fewer, or for a smaller size",
    "tantos passatempos deste tamanho são demais de uma só vez; peça menos, ou um tamanho menor",
  ],
  "unknown-drawing": [
    "there is no drawing of {text:quote}; pick one from the list",
    "não há um desenho de {text:quote}; escolha um da lista",
  ],
  "unknown-theme": [
    "there is no theme {name:quote}; choose one from the list",
    "não há o tema {name:quote}; escolha um da lista",
  ],
  unpickable: [
    "left out, since no grid can hold it: {rows:rows}",
    "ficou de fora, porque não cabe numa grade: {rows:rows}",
  ],
  unreadable: ["the file could not be read; choose it again", "não foi possível ler o arquivo; escolha-o de novo"],
};
