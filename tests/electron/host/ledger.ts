/** Enters a game of Rummy, from scores by name, even if it ended as another did. */
export function enter(referee, scores, fields = {}) {
  const lines = Object.entries(scores).map(([name, score]) => ({ players: [name], score }))
  const sheet = { game: 'Rummy', decidedBy: 'highest', lines }
  return referee.do('result.enter', { sheet, confirmed: ['confirm-another-game'], ...fields })
}

/** Points by name. */
export async function standingsIn(referee, seasonId = null) {
  const { rows } = await referee.do('league.standings', { seasonId })
  return Object.fromEntries(rows.map(({ name, points }) => [name, points]))
}
