/** A sheet of final scores, by name. */
export const hearts = (scores) => ({
  game: 'Hearts',
  decidedBy: 'highest',
  lines: Object.entries(scores).map(([name, score]) => ({ players: [name], score })),
})

/** The commands of the score sheet and of History, and what they leave, in few words. */
export function historyAt(room) {
  const ask = (type, fields) => room.referee.do(type, fields)
  const results = async (filter) => (await ask('result.page', filter)).results
  const changes = async () => (await ask('change.page')).changes
  const newest = async () => {
    const [{ id, version }] = await results()
    return { resultId: id, version }
  }
  const change = async (type, fields) => (await ask(type, fields)).change
  return {
    results,
    changes,
    newest,
    enter: (scores, date) => change('result.enter', { sheet: hearts(scores), date }),
    correct: async (fields) => change('result.correct', { ...(await newest()), ...fields }),
    makeVoid: async (fields) => change('result.void', { ...(await newest()), ...fields }),
    reverse: (number) => change('change.reverse', { change: number }),
    reversible: async () =>
      (await changes()).filter((one) => one.reversible).map((one) => one.number),
    /** "1 Ann 9, 2 Bo 4" for each result, newest first. */
    lines: async (filter) =>
      (await results(filter)).map(({ sides }) =>
        sides
          .map(({ place, players, score }) => `${place} ${players[0].who.name} ${score}`)
          .join(', '),
      ),
    async points(seasonId = null) {
      const { rows } = await ask('league.standings', { seasonId })
      return Object.fromEntries(rows.map(({ name, points }) => [name, points]))
    },
  }
}
