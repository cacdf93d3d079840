import { scoreSheet } from '@shared/league/score-sheet'
import { ledgerOf, on, WEEK_1 } from './league'

/** A score sheet from `{ Ann: 7 }`, or by rounds `{ Ann: [3, 4] }`. "Ann+Bob" is a team. */
export function sheet(scores, decidedBy = 'highest', game = 'Azul') {
  const lines = Object.entries(scores).map(([names, score]) => ({
    players: names.split('+'),
    ...(Array.isArray(score) ? { rounds: score } : { score }),
  }))
  return scoreSheet({ game, decidedBy, lines })
}

export function evening(...sheets) {
  const results = on(WEEK_1, ...sheets).map((result) => ({ feats: [], ...result }))
  return { ...ledgerOf(results), moves: [] }
}
