import { IN_ORDER, nameOn } from '../../fixtures/people'

/** On no card and in no category's examples, which are dealt at random. */
export const TYPED = 'Zyzzyva'

export const move = (type, fields = {}) => ({ type, ...fields })
const times = (count, made) => Array(count).fill(made)
const dealing = (...deck) => ({ decks: [[...deck, 'safe']] })
const ROUND = move('start-round', {
  category: 'Fruit',
  words: 1,
  names: ['Fig', 'Kiwi', 'Lime', 'Plum'],
})
const DREAMT = [move('play-card', { seat: 0, card: 0 })]
const TOLD = [...DREAMT, move('say-word')]
const SHOWN = [...TOLD, ...[1, 2, 3].map((seat) => move('play-card', { seat, card: 5 * seat }))]
const LOCKED = [move('lock-in', { rule: 'Tall', guests: [0] })]
export const SPIED = [move('confirm-teams'), move('choose-spy', { card: 0 })]
const LAID = [move('choose-anchor', { card: 20 }), move('lay', { slot: 0 })]
const CLAIMED = [move('claim', { places: [0, 1], onto: null })]
const FRIEND = [move('pick', { card: 0 })]
export const TEAMS = {
  ...IN_ORDER,
  teams: [
    [0, 1],
    [2, 3],
  ],
}

/** Not what lies behind a cover, which may have the same name as a secret that is on its way. */
export const buttonOn = (page, name) =>
  page.getByRole('button', { name }).locator('internal:and=":not([inert] *)"')
export const press = (name) => (page) => buttonOn(page, name).last().click()
export const key = (name) => (page) => page.keyboard.press(name)
export const type = (label) => (page) => page.getByRole('textbox', { name: label }).fill(TYPED)
const card = (id) => press(nameOn(id))
const reveal = (name) => [press(name), press('Reveal')]

/*
 * `steps` leave a form half done, which then `shows` so, if not by what was typed. `cover` opens
 * what hides it. A form that is `lasting` is not one turn's alone.
 */
export const ON_THE_PANEL = [
  { game: 'call-me', options: {}, steps: [type('Ben’s Game Name')], lasting: true },
  {
    game: 'call-me',
    options: {},
    steps: [press('Join or leave'), type('Newcomer')],
    lasting: true,
  },
  {
    game: 'call-me',
    options: dealing('change-name'),
    moves: [ROUND, move('deal')],
    steps: [type()],
  },
  {
    game: 'call-me',
    options: dealing('dust-up'),
    moves: [ROUND, move('deal')],
    steps: [key('2')],
    shows: /Whose name did/,
  },
  { game: 'three-three', moves: [move('ask', { seat: 0 })], steps: [key('t'), type()] },
  {
    game: 'secret-friend',
    cover: reveal('Pass to'),
    steps: [card(2)],
    shows: /is my secret friend/,
  },
  { game: 'bachelor', steps: [key('j'), key('2'), type('Reason')], lasting: true },
  { game: 'luncheon', cover: reveal('Pass to'), steps: [type(), card(2)], shows: /Zyzzyva.*1 of/s },
  {
    game: 'luncheon',
    moves: LOCKED,
    cover: reveal('See the rule'),
    steps: [card(2)],
    shows: /2 of/,
    lasting: true,
  },
  { game: 'codemaster', options: TEAMS, moves: SPIED, steps: [type()] },
  { game: 'dream', moves: DREAMT, steps: [type()] },
  { game: 'dream', moves: SHOWN, steps: [press('Dita')], shows: /shown by \W*Dita/ },
  { game: 'domino', moves: LAID, steps: [press('Type the link'), type()] },
  { game: 'chainlink', steps: [key('1'), key('3')], shows: /Play 2 cards|Start a chain.*→/ },
  { game: 'chainlink', moves: CLAIMED, steps: [key('t'), type()] },
]

/** The phone is Amara's, in seat 0. */
export const ON_A_PHONE = [
  {
    game: 'call-me',
    options: {},
    moves: [move('ask-names', { category: 'Fruit', words: 1 })],
    steps: [type()],
  },
  {
    game: 'call-me',
    options: dealing('key', 'key', 'key', 'rotate'),
    moves: [ROUND, ...times(4, move('deal'))],
    steps: [press('Stay')],
    shows: /Confirm/,
  },
  { game: 'three-three', moves: [move('ask', { seat: 0 })], steps: [type()] },
  {
    game: 'secret-friend',
    cover: [press('Pick my secret')],
    steps: [card(2)],
    shows: /My friend is/,
  },
  { game: 'secret-friend', moves: FRIEND, steps: [press(/^No$/)], shows: /Answer “No”/ },
  { game: 'bachelor', steps: [card(1)], shows: /Play as/ },
  {
    game: 'luncheon',
    cover: [press('Set my secret')],
    steps: [type(), press('Pick who fits'), card(2)],
    shows: /1 of.*Zyzzyva/s,
  },
  { game: 'codemaster', options: TEAMS, moves: SPIED, steps: [type()] },
  { game: 'dream', steps: [card(1)], shows: /Play Tomasz/ },
  { game: 'domino', moves: LAID, steps: [type()] },
  { game: 'chainlink', steps: [press('Pick this')], shows: /Put it back/ },
]
