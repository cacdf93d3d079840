import { expect, test } from 'vitest'
import { range } from '../../../shared/games/people/table'
import { execute } from '../../data-folder'
import { roomWithPhones } from '../../host/phones/guests'

const PLAYERS = ['Amara', 'Ben', 'Chen', 'Dita']

/** Ben has the only phone. A move in a list of its own is his. */
async function played(game, ...moves) {
  const room = await roomWithPhones(['Ben'])
  const options = game === 'call-me' ? {} : { firstPlayer: 0, order: range(0, 60) }
  await room.referee.do('match.start', { game, players: PLAYERS, options })
  for (const move of moves) {
    if (Array.isArray(move)) expect((await room.guests[0].move(move[0])).type).toBe('ack')
    else await room.referee.play(move)
    await room.referee.caughtUp()
  }
  return room
}

const phaseOf = ({ referee: { match } }) => (match.view.table ?? match.view).phase
const card = (seat) => ({ type: 'play-card', seat, card: 5 * seat })
const TOLD = [card(0), { type: 'say-word', word: 'Brave' }]
const SHOWN = [...TOLD, card(1), card(2), card(3)]
const FINGERS = { type: 'fingers', seat: 2, card: 0 }
const VOTE = { type: 'vote', seat: 1, card: 0 }
const PICK = { type: 'pick', card: 0 }
const YES = { type: 'answer', yes: true }
const WORDS = { type: 'word-question', text: 'Tall?' }
const out = (card) => ({ type: 'mark', card, out: true })

test.each([
  ['a vote', 'dream', [...SHOWN, FINGERS, [VOTE]], { waiting: [2, 3] }],
  ['a card', 'dream', [...TOLD, card(2), [card(1)]], { waiting: [2, 3] }],
  ['the last card', 'dream', [...TOLD, card(2), card(3), [card(1)]], { waiting: [3] }],
  ['a mark', 'secret-friend', [PICK, YES, out(3), [out(4)]], { batch: [4] }],
  [
    'a question',
    'three-three',
    [{ type: 'ask', seat: 1 }, { type: 'mark', card: 0, yes: true }, [WORDS]],
    { yes: [], text: 'Tall?' },
  ],
  [
    'a Game Name',
    'call-me',
    [
      { type: 'ask-names', category: 'Fruit', words: 1 },
      { type: 'sit-out', seat: 3 },
      [{ type: 'take-name', seat: 1, name: 'Fig' }],
    ],
    { competitors: [1, 2, 3, 0], asked: { answered: [1] } },
  ],
])(
  'undo takes the referee’s move, and leaves %s from a phone in %s',
  async (_, game, moves, left) => {
    const room = await played(game, ...moves)
    await room.referee.undo()
    expect(phaseOf(room)).toMatchObject(left)
  },
)

test.each([
  ['the referee has entered none', 'dream', [...SHOWN, [VOTE]], { waiting: [1, 2, 3] }],
  ['it rests on the referee’s', 'secret-friend', [PICK, YES, [out(4)]], { yes: true, batch: [] }],
  [
    'it ends the turn',
    'secret-friend',
    [PICK, YES, out(3), WORDS, [{ type: 'remove' }]],
    { kind: 'marking', text: 'Tall?' },
  ],
])('undo takes a phone’s move when %s', async (_, game, moves, left) => {
  const room = await played(game, ...moves)
  await room.referee.undo()
  expect(phaseOf(room)).toMatchObject(left)
})

test('such an undo outlasts a restart and can be redone, and a log of schema 6 plays as it did', async () => {
  const room = await played('dream', ...SHOWN, FINGERS, [VOTE])
  await room.referee.undo()
  const restarted = await room.restart()
  expect(phaseOf(restarted).waiting).toEqual([2, 3])
  const { id: matchId, revision } = restarted.referee.match
  await restarted.referee.do('match.redo', { matchId, revision })
  expect(phaseOf(restarted).waiting).toEqual([3])

  await restarted.referee.undo()
  const asMigrated = () => execute(room.folder, 'UPDATE moves SET by_phone = 0')
  expect(phaseOf(await room.restart(asMigrated)).waiting).toEqual([1, 3])
})

test('a turn lasts through others’ answers, asides and their undoing, and never comes round again', async () => {
  const { referee } = await played('dream', ...TOLD)
  const turns = [referee.match.turn]
  const aside = { type: 'withdraw-card', card: 0 }
  for (const move of [card(1), aside, 'undo', card(2), card(3), 'undo']) {
    await (move === 'undo' ? referee.undo() : referee.play(move))
    turns.push(referee.match.turn)
  }
  expect(turns).toEqual([2, 2, 2, 2, 2, 7, 8])
})
