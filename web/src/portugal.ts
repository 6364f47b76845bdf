/** The Portuguese of Portugal, where it differs from that of Brazil, in which the page is written. */

/** Whole words and phrases, in small letters. A phrase comes before any word that begins it. */
const GLOSSARY: [string, string][] = [
  // Things
  ["caça-palavras", "sopa de letras"],
  ["arquivos", "ficheiros"],
  ["arquivo", "ficheiro"],
  ["a tela", "o ecrã"],
  ["na tela", "no ecrã"],
  ["grades", "grelhas"],
  ["grade", "grelha"],
  ["fonte padrão", "fonte predefinida"],
  ["planilha", "folha de cálculo"],
  ["em cores", "a cores"],
  ["rodada", "ronda"],
  ["fileiras", "filas"],
  ["fileira", "fila"],
  ["colchetes", "parênteses retos"],
  ["caractere", "carácter"],
  ["barra de endereço", "barra de endereços"],
  ["linha de comando", "linha de comandos"],
  ["respostas", "soluções"],
  ["senha", "palavra-passe"],
  ["a aba", "o separador"],
  ["pixels", "píxeis"],
  ["bônus", "bónus"],
  ["cinza", "cinzento"],
  ["leste", "este"],
  ["iniciante", "principiante"],
  ["vênus", "vénus"],
  ["netuno", "neptuno"],
  ["foguete", "foguetão"],
  // What one does
  ["baixar", "transferir"],
  ["baixe", "transfira"],
  ["salvar", "guardar"],
  ["salve", "guarde"],
  ["compartilhar", "partilhar"],
  ["renomear", "mudar o nome"],
  ["digite", "escreva"],
  ["embaralhar", "baralhar"],
  ["achar", "encontrar"],
  ["confira", "verifique"],
  // Grammar: no pronoun for the reader, an article before a possessive, and no gerund
  ["você venceu", "ganhou"],
  ["você encontrou todas", "encontrou-as todas"],
  ["você saiu", "saiu"],
  ["sua vez, jogador", "é a sua vez, jogador"],
  ["sua casa é", "a sua casa é"],
  ["eu começo", "começo eu"],
  ["ele começa", "começa ele"],
  ["para verificá-lo", "para o verificar"],
  ["grande demais", "demasiado grande"],
  ["longa demais", "demasiado longa"],
  ["longo demais", "demasiado longo"],
  ["a forma se parte", "a forma parte-se"],
  ["se interrompe", "interrompe-se"],
  ["em andamento", "a decorrer"],
  ["perde na hora", "perde logo"],
  ["está crescendo", "está a crescer"],
  ["está salvando", "está a guardar"],
  ["pequenas demais", "demasiado pequenas"],
  ["abrindo", "a abrir"],
  ["animando", "a animar"],
  ["pensando", "a pensar"],
  ["trabalhando", "a trabalhar"],
];

const WORDS = new Map(GLOSSARY);
const PATTERN = new RegExp(`(?<!\\p{L})(${[...WORDS.keys()].join("|")})(?!\\p{L})`, "giu");

/** `text` as it is said in Portugal. */
export function forPortugal(text: string): string {
  return text.replace(PATTERN, (found) => {
    const word = WORDS.get(found.toLowerCase()) ?? found;
    return found === found.toLowerCase() ? word : word.charAt(0).toUpperCase() + word.slice(1);
  });
}
