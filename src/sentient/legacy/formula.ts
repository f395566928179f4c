import { PuzzleError } from "../../base/errors.ts";
import { ClauseList } from "../../sat/clause-list.ts";

export function damaged(cause: string): PuzzleError {
  return new PuzzleError(`the compiled program is damaged: ${cause}`, { fix: "compile it again from its source" });
}

const [NEWLINE, SPACE, MINUS, ZERO, COMMENT] = [..."\n -0c"].map((character) => character.charCodeAt(0));

/** Reads DIMACS a character at a time, because Sentient's formulas run to hundreds of megabytes. */
export function readFormula(dimacs: string): ClauseList {
  const header = /^p cnf +(\d+) +(\d+).*$/m.exec(dimacs);
  if (!header) throw damaged("its `dimacs` has no header");
  const formula = new ClauseList();
  formula.variableCount = Number(header[1]);
  const clause: number[] = [];
  for (let at = header.index + header[0].length; at < dimacs.length; ) {
    const code = dimacs.charCodeAt(at);
    if (code <= SPACE) at++;
    else if (code === COMMENT) while (at < dimacs.length && dimacs.charCodeAt(at) !== NEWLINE) at++;
    else {
      const start = code === MINUS ? ++at : at;
      let variable = 0;
      for (let digit = dimacs.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; digit = dimacs.charCodeAt(++at) - ZERO) {
        variable = variable * 10 + digit;
      }
      if (at === start || variable > formula.variableCount || variable >= 2 ** 31) {
        throw damaged(`clause ${formula.clauseCount + 1} holds something that is not one of its variables`);
      }
      if (variable > 0) clause.push(code === MINUS ? -variable : variable);
      else formula.addClause(clause.splice(0));
    }
  }
  if (clause.length > 0 || formula.clauseCount < Number(header[2])) throw damaged("its clauses are cut short");
  return formula;
}
