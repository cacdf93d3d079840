const COLUMNS =
  'objectname,objectid,rating,own,prevowned,wishlist,comment,collid,originalname,minplayers,maxplayers,playingtime,maxplaytime,minplaytime,itemtype,quantity'

/** A BoardGameGeek collection. Each row is owned, and has zeros for what it leaves out. */
export function collection(...rows) {
  const lines = rows.map((row, index) => {
    const usual = { own: 1, collid: 100 + index, itemtype: 'standalone', quantity: '' }
    const cells = { ...usual, originalname: row.objectname, rating: 'N/A', ...row }
    return COLUMNS.split(',').map((column) => `"${cells[column] ?? 0}"`)
  })
  return [COLUMNS, ...lines].join('\n')
}

/** A BG Stats export. A game may have `plays`, each with Ann's and Bob's scores and who won. */
export function bgStats(...games) {
  const usual = { highestWins: true, noPoints: false, cooperative: false, usesTeams: false }
  return JSON.stringify({
    players: ['Ann', 'Bob'].map((name, id) => ({ id, name })),
    games: games.map((game, id) => ({ id, ...usual, ...game, plays: undefined })),
    plays: games.flatMap(({ plays = [] }, gameRefId) =>
      plays.map(({ scores, winner, ...play }) => ({
        ...{ gameRefId, playDate: '2026-01-09 19:00:00', ...play },
        playerScores: scores.map((score, id) => ({
          playerRefId: id,
          score,
          winner: id === winner,
        })),
      })),
    ),
  })
}
