export const sheetFor = (game, scores = { Ann: 9, Bo: 4 }) => ({
  game,
  decidedBy: 'highest',
  lines: Object.entries(scores).map(([name, score]) => ({ players: [name], score })),
})

/** The library's commands, in few words. */
export function shelfAt(room) {
  const ask = (type, fields = {}) => room.referee.do(type, fields)
  const find = async (title) => (await ask('library.list')).games.find((one) => one.title === title)
  return {
    ask,
    find,
    enter: (game, scores) => ask('result.enter', { sheet: sheetFor(game, scores) }),
    edit: async (was, changes) =>
      ask('library.save', { was, game: { ...(await find(was)), ...changes } }),
    figures: (game) => ask('library.figures', { game }),
    refusal: async (type, fields) => (await room.referee.send(type, fields)).message,
  }
}
