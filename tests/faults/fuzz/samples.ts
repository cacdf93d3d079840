import { readFileSync } from 'node:fs'
import { zipSync } from 'fflate'
import { sample } from '../../electron/files/photos/pictures'
import { workbook } from '../../electron/files/readers/reading'
import { request } from './lived-in'
import { mutatedArchive, mutatedJson, mutatedSheet } from './mutations'

const SHEETS = {
  results: {
    'long.csv': [
      'Date,Game,Table,Player,Score,Place,Team',
      ...['13/01/2026,Azul,1,Ada,40,1,', '13/01/2026,Azul,1,Ben,31,2,'],
      ...['13/01/2026,Whist,2,Cy,7,,A', '13/01/2026,Whist,2,Di,7,,A', '13/01/2026,Whist,2,Ed,6,,B'],
    ],
    'wide.csv': ['Date,Game,Ada,Ben,Cy', '2026-01-09,Go,3,1,', '2026-01-16,Rummy,20,35.5,-4'],
    'seated.csv': [
      'Date,Game,Player 1,Score 1,Player 2,Score 2',
      ...['9 Jan 2026,Go,Ada,3,Ben,1', '16 Jan 2026,Chess,Cy,0,Ada,1'],
    ],
    'across.csv': ['Player,2026-01-09,2026-01-16,Total', 'Ada,5,3,8', 'Ben,3,,3'],
    'finishers.csv': ['Date,Game,1st,2nd,3rd', '2026-01-09,Go,Ada (7),Ben (3+2),Cy (DNF)'],
  },
  games: {
    'collection.csv': [
      'objectname,own,wishlist,collid,minplayers,maxplayers,playingtime,quantity,itemtype',
      ...['Azul,1,0,1,2,4,45,2,standalone', 'Brass,0,1,2,2,4,120,,standalone'],
      '"Café, Inc.",1,0,3,1,5,60,,standalone',
    ],
    'shelf.txt': ['- Patchwork x2', '- Sushi Go!', '- Quarry'],
  },
  players: {
    'sign-ups.csv': ['First name,Last name,Status', 'Ada,King,Going', 'Ben,Ode,Cancelled'],
    'list.txt': ['1. Ada', '2. Ben', '3. Cy'],
  },
  deck: {
    'team.csv': [readFileSync(new URL('../../fixtures/forms/team-day.csv', import.meta.url))],
  },
}

const seat = (playerRefId, score, team) => ({ playerRefId, score, team, rank: 0, winner: !score })
const BG_STATS = {
  players: ['Ada', 'Ben', 'Cy'].map((name, id) => ({ id, name, isAnonymous: false })),
  games: ['Azul', 'Hanabi'].map((name, id) => ({ id, name, highestWins: true, cooperative: !!id })),
  plays: [0, 1, 0].map((gameRefId, at) => ({
    ...{ uuid: `play-${at}`, playDate: '2026-01-09 20:30:00', gameRefId, usesTeams: at === 2 },
    playerScores: [seat(0, '12+3', '0'), seat(1, '9', '1'), seat(2, null, '0')],
  })),
}

const MUTATORS = { json: mutatedJson, xlsx: mutatedArchive, zip: mutatedArchive }

/** Files that import whole: as people write them, and as the room exports its own. */
export async function importables(room) {
  const files = []
  const add = (what, name, content) => {
    const mutate = MUTATORS[name.split('.').pop()] ?? mutatedSheet
    files.push({ what, name, bytes: Buffer.from(content), mutate })
  }
  for (const [what, sheets] of Object.entries(SHEETS)) {
    for (const [name, lines] of Object.entries(sheets)) add(what, name, lines.join('\n'))
  }
  add('results', 'bg-stats.json', JSON.stringify(BG_STATS))
  add('players', 'bg-stats.json', JSON.stringify(BG_STATS))
  add('games', 'bg-stats.json', JSON.stringify(BG_STATS))
  add('results', 'form.zip', zipSync({ 'form.csv': files[0].bytes }, { mtime: '2026-03-06' }))
  const dated = [new Date(Date.UTC(2026, 0, 9)), 'Go', 3, 1]
  const sheets = { Notes: [['Hello']], Scores: [['Date', 'Game', 'Ada', 'Ben'], dated] }
  add('results', 'two-sheets.xlsx', await workbook(sheets))

  const team = room.referee.decks.find(({ name }) => name === 'Team')
  const paths = { results: 'exports/results', players: 'exports/players' }
  for (const [what, path] of Object.entries({ ...paths, deck: `deck-files/${team.id}` })) {
    for (const format of ['csv', 'json', 'xlsx']) {
      add(what, `own.${format}`, (await request(room, `/api/${path}.${format}`)).reply)
    }
  }
  return files
}

export const PHOTOS = ['baseline.jpg', 'cmyk.jpg', 'deep.png', 'interlaced.png']
  .concat(['lossy.webp', 'lossless.webp', 'clear.webp'])
  .map((name) => ({ name, bytes: sample(name) }))
