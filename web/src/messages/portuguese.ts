/** The core's messages in Portuguese, by kind. A test finds any kind that is missing. */
import type { Message } from "../types";

export const PORTUGUESE: Record<string, string | ((message: Message) => string) | undefined> = {
  // Any file
  binary: "isto não é texto simples; salve o arquivo como texto em UTF-8",
  damaged: "há um caractere danificado, ou uma mistura de codificações; digite-o de novo e salve em UTF-8",
  empty: "não há nada aqui; confira se é o arquivo certo",
  "not-text": "isto é um arquivo {format}, e não de texto; copie o texto dele para um arquivo de texto simples",
  "out-of-memory": "falta memória; escolha um tamanho menor",
  "too-large": "é grande demais[: o limite é {most} de lado]; use algo menor",

  // Shapes and pictures
  "not-png-or-jpeg": "isto não é um PNG nem um JPEG; salve a imagem assim",
  "not-two-icons": "escolha dois desenhos, um para cada ponta",
  "bad-character": "{text:quote} não faz parte de uma forma; escreva # para uma célula, e . ou espaço para nenhuma",
  "bad-picture": "a imagem está danificada; salve-a de novo como PNG",
  "not-text-or-png": "uma forma é um arquivo de texto ou um PNG; salve-a assim",
  pieces: "a forma tem {pieces} pedaços, e o segundo começa na linha {line}, coluna {column}; una-os, ou deixe só um",

  // Rastros
  disagreement: "o tabuleiro mostra {found} em {cell}, mas a lista de jogadas deixa ali {expected}; faça-os concordar",
  "free-start": "toda partida começa em {start}; marque essa casa como visitada, com #",
  illegal: "a jogada[ para {target}] não é válida: {cause:message}",
  "no-board": "falta o tabuleiro; ele vem antes da lista de jogadas",
  "no-list": "o tabuleiro mostra uma partida em andamento, mas falta a lista de jogadas; escreva-a abaixo dele",
  "not-a-cell": "{text:quote} não é uma casa; escreva a letra e o número, como em d4",
  "not-a-round": "{text:quote} não é uma rodada; escreva o número e as jogadas, como em 01: d4 e4",
  "not-a-row": "{text:quote} não é uma fileira do tabuleiro; uma fileira só tem . # * 1 e 2",
  "nothing-to-undo": "não há jogada para desfazer",
  "off-board": "{target} fica fora do tabuleiro",
  "piece-count": "o número de peças no tabuleiro é {found}; marque com * a casa da única peça",
  "round-length": "o número de jogadas desta rodada é {found}; cada uma tem 2, e só a última pode ter 1",
  "round-number": "esta rodada tem o número {found:quote}, mas a próxima é a {expected}",
  "row-count": "o número de fileiras é {found}, mas a largura é {width}; o tabuleiro deve ser quadrado",
  "row-width": "esta fileira tem largura {found}, e as outras têm {width}",
  "short-round": "esta rodada tem 2 jogadas, mas uma anterior tem 1; acrescente a que falta",
  size: "as fileiras têm largura {width}, mas um tabuleiro tem de 5 a 8 casas",
  stray:
    "nenhuma partida deixa essa marca em {cell}; o rastro vai sem interrupção de {start} até a peça, e cada número fica na sua casa",
  "too-far": "{target} não é vizinha da peça, que está em {piece}",
  visited: "{target} já foi visitada",

  // Reading a word search
  "bad-document":
    "não foi possível ler este arquivo; se for uma planilha ou um documento, salve-o como .xlsx ou .docx, sem senha",
  "large-document": "o arquivo tem conteúdo demais; copie as palavras para um arquivo novo",
  "blanks-as-shape":
    "os espaços foram lidos como células fora de uma forma ({lines:lines}); se forem, escreva um ponto em cada um, e se não, complete as letras",
  "broken-list": "a lista que começa na linha {opened} se interrompe aqui; confira os colchetes e as aspas",
  "numbers-as-row": "a linha {line} foi lida como fileira da grade; se ela só numera as colunas, ponha um # antes dela",
  "several-puzzles":
    "o arquivo tem vários passatempos, com grades em {grid:lines} e em {other:lines}; ponha cada um no seu arquivo",
  "empty-list": "a lista está vazia; escreva uma palavra por linha",
  "gap-in-grid":
    "as fileiras antes da linha {line} e as seguintes foram lidas como uma só grade; junte-as, ou apague uma das grades",
  "failed-formula": "{text:quote} é um erro da planilha; corrija essa célula, e salve de novo",
  "long-clue": "a pista é longa demais; encurte-a",
  "no-column": "não há a coluna {column:quote}; escolha uma destas: {names:quote}",
  "not-plain-text": "isto não é texto simples; salve o arquivo como .txt ou como CSV",
  unusable: "{word:quote} não pode entrar numa grade; use até 100 letras ou algarismos",
  "long-letter": "{word:quote} tem uma letra com sinais demais; digite a palavra de novo",
  "no-grid": "não há grade; escreva uma fileira por linha, e deixe uma linha em branco antes das palavras",
  "no-memory": "falta memória para a grade",
  "not-a-letter": "{text:quote} não é uma letra só; escreva uma letra em cada célula",
  ragged:
    "esta fileira tem largura {letters}, mas a da linha {model} tem {width}; iguale-as, ou deixe uma linha em branco entre a grade e o resto",
  "rival-grid":
    "a grade foi lida em {grid:lines}, mas poderia estar em {rival:lines}; escreva “Grade:” acima da grade e “Palavras:” acima das palavras",
  "too-many-cells": "a grade é grande demais; divida-a",
  "too-many-letters": "há letras demais; use menos palavras, ou confira se é o arquivo certo",
  "too-many-lines": "o texto é longo demais; confira se é o arquivo certo",
  "too-many-occurrences": "as palavras aparecem vezes demais para serem marcadas; use menos palavras, ou mais longas",
  "too-many-words": "a lista é longa demais; divida-a",
  "unclear-edge":
    "a linha {row} foi lida como fileira da grade, e a linha {other} não; deixe uma linha em branco entre a grade e o resto",
  "wrong-count": "o número de palavras indicado é {announced}, mas a lista tem {listed}; corrija o número ou a lista",
  "wrong-size":
    "{announced:quote} não confere com a grade ({grid:lines}), que tem {width}x{height}; corrija ou apague esta linha",

  // Making a word search or a maze
  "bad-message": "a mensagem não tem letras, ou é longa demais; mude-a",
  "bad-rings": "o tamanho de um labirinto em círculo é o número de anéis; escreva de 1 a {most}",
  "bad-size": "esse tamanho está fora dos limites[: cada lado vai de 1 a {most}]; mude-o",
  "bad-word": "{word:quote} não pode entrar numa grade; use até 100 letras ou algarismos",
  "message-spells": "a mensagem forma {word:quote} uma segunda vez; reescreva-a, ou tire a palavra",
  "no-room": ({ words }) =>
    `não há espaço para ${(words as string[]).length > 0 ? "{words:quote}" : "a mensagem"}; use menos palavras[, ou uma grade de {size:size}]`,
  "no-pictures":
    "a lista não tem desenhos; ponha um emoji antes de cada palavra, como em “🐄 vaca”, ou escolha um tema infantil",
  "no-room-for-picture": "uma figura oculta precisa de um labirinto maior; use {min_side} ou mais de cada lado",
  "no-such-cell": "a {key:word} {x},{y} não é uma célula do labirinto; a mais próxima é {nearest}",
  "round-cell":
    "um labirinto em círculo não tem colunas nem linhas; escolha um lugar para a {key:word}, como top ou centre",
  "no-room-for-decoys":
    "não há espaço para as pistas falsas do nível 5; use uma grade maior, menos palavras ou o nível 4",
  "no-room-for-loops": "em {width}x{height} não cabem dois ciclos; use um tamanho maior[, como {would_do:size}]",
  "single-cell":
    "em {width}x{height} há uma só célula, e o labirinto precisa de entrada e saída; use um tamanho maior[, como {would_do:size}]",
  "spells-avoided":
    "as palavras ou a mensagem sempre formam {word:quote}, que deve ser evitada; use uma grade maior ou uma mensagem mais curta",
  "too-large-to-draw": "a grade é grande demais para ser desenhada",
  "too-few-to-pick":
    "não é possível sortear {wanted} palavras de uma lista de {listed}; sorteie menos, ou acrescente palavras",
  "word-count": "a lista está vazia, ou é longa demais; mude-a",

  // Pages
  "emoji-left-out": "{emoji:quote} fica fora dos títulos, porque nenhuma fonte daqui o imprime",
  "small-print":
    "o texto[ do passatempo {puzzle}] não cabe com {points:decimal} pt; use um papel maior, menos por página, um tamanho ou nível menor, ou textos mais curtos",
  "too-long": "o texto é longo demais; o limite é {most} caracteres",

  // Books
  "bad-isbn": "{isbn:quote} não é um ISBN válido; confira os 13 algarismos",
  "coarse-picture":
    "a imagem sairia com {dpi} dpi, e uma capa precisa de 300; escolha uma de pelo menos {needed:size} pixels",
  "cover-pages":
    "o livro tem {pages} páginas, mas uma capa deste papel serve para {least} a {most}; mude a quantidade de passatempos",
  "cover-paper": "uma capa precisa de um papel de pelo menos 4x4in; escolha um maior",
  "cover-text":
    "a capa não tem espaço para o texto com 7 pt; encurte o texto da contracapa, o título, o subtítulo ou o autor",
  "fewer-per-page":
    "o capítulo {chapter:quote} tem só {per_page} por página, pois com mais ficaria pequeno demais para ler; para ter mais, use um papel maior",
  "bad-value": "isto não é {key:advice}",
  "misplaced-key": "{key:quote} vale para o livro todo, e não para um capítulo",
  "no-chapters": "o livro não tem capítulos; cada um começa com a linha [[chapter]]",
  "no-puzzle": "o capítulo não diz qual é o passatempo; remova-o, e acrescente outro",
  "no-words-key": "o capítulo precisa de uma só lista de temas; escreva-os ou abra-os aqui",
  "too-many-puzzles": "o livro tem passatempos demais; reduza a quantidade, ou divida-o",
  "unknown-book-key": "um livro não tem a chave {key:quote}; corrija-a no arquivo, ou dispense-a",

  // Reading a maze file
  "bad-digit":
    "na linha {line}, coluna {column}, {found:quote} não é um dígito hexadecimal; cada célula é um dígito de 0 a f",
  "bad-letter": "o caminho só pode ter N, E, S e W, e não {found:quote}",
  "bad-point": "a {end:word} deve ser escrita x,y, e não {text:quote}",
  "missing-end":
    "o arquivo acaba antes da {end:word}; depois da grade vêm uma linha em branco, a entrada, a saída e o caminho",
  "no-blank-line": "falta uma linha em branco entre a grade e a entrada",
  padded:
    "esta fileira tem largura {found}, e a primeira tem {width}; as mais curtas foram completadas com células fechadas",
  "stray-blank-line": "não pode haver uma linha em branco aqui; apague-a",
  surplus: "não pode haver nada depois do caminho; apague isto",
  "uneven-row": "esta fileira tem largura {found}, e a primeira tem {width}; iguale-as",

  // A maze's faults
  "bad-step": ({ border }) => `o passo {step} ({side}) atravessa ${border ? "a borda" : "uma parede"}`,
  "closed-centre": "o centro está todo fechado",
  "closed-corner": "este canto está todo fechado",
  "dead-end": "um beco sem saída; um tabuleiro de Pac-Man pode ter {allowed}",
  "end-closed": "a {end:word} é uma célula toda fechada",
  "end-outside": "a {end:word} fica fora da grade",
  "few-closed-cells": "o número de células fechadas é {closed_cells}, pouco para desenhar o 42",
  "few-loops": "o número de ciclos é {loops}, mas um tabuleiro de Pac-Man precisa de {wanted}",
  "no-final-newline": "a última linha não termina em quebra de linha; escreva uma depois de cada linha",
  "no-path": "o arquivo não tem um caminho em N, E, S e W",
  "no-pattern": "nenhuma célula está toda fechada, então não há o 42, embora coubesse",
  "one-loop": "um só ciclo: um labirinto perfeito não tem nenhum, e um tabuleiro de Pac-Man tem pelo menos dois",
  "one-sided-wall": ({ closed }) =>
    `o lado {side:word} está ${closed ? "fechado" : "aberto"}, mas a vizinha {neighbour} o tem ${closed ? "aberto" : "fechado"}`,
  "open-block": "o bloco 3x3 que começa aqui não tem nenhuma parede dentro",
  "open-border": "a borda {side:word} está aberta",
  "path-ends-elsewhere": "o caminho acaba aqui, e não na saída {exit}",
  "path-not-shortest": "o caminho tem {steps} passos, mas o mais curto tem {shortest}",
  "same-ends": "a entrada é também a saída",
  unreachable: "não pode ser alcançada a partir de {from}",

  // The mistakes behind them
  "binary-cells":
    "as células estão em binário; escreva um dígito hexadecimal para cada uma, como d para 1101, sem nada entre elas",
  "bit-order":
    "os bits das paredes estão em outra ordem (norte {north}, leste {east}, sul {south}, oeste {west}); use norte 1, leste 2, sul 4, oeste 8",
  "bits-inverted": "os bits das paredes estão invertidos; 1 é um lado fechado, e 0 um lado aberto",
  "counted-from-one": "a entrada e a saída são contadas a partir de 1; conte a partir de 0",
  "decimal-cells":
    "as células estão em decimal; escreva um dígito hexadecimal para cada uma, como d para 13, sem nada entre elas",
  "east-west-inverted": "E e W estão trocados no caminho; E é um passo para a direita",
  "letters-inverted": "as letras do caminho estão invertidas; troque N com S, e E com W",
  "north-south-inverted": "N e S estão trocados no caminho; N é um passo para cima",
  "path-from-exit": "o caminho vai da saída para a entrada; comece-o na entrada",
  "path-on-several-lines": "o caminho ocupa várias linhas; escreva todas as letras numa só",
  "path-reversed": "o caminho está de trás para a frente; inverta a lista de passos",
  "row-column": "a entrada e a saída estão escritas linha,coluna; escreva x,y, com a coluna primeiro",
  "separated-cells": "há algo entre as células; escreva só os dígitos hexadecimais, sem espaço, vírgula ou 0x",
  transposed:
    "a grade está transposta; escreva uma linha para cada fileira, de cima para baixo, e não para cada coluna",
};
