import { audit } from '../audit'
import { inspect, LONG } from '../inspect'
import { test } from './stage'

const TABLES = {
  2: [LONG, 'Zoë 🦊'],
  8: [
    'Amara',
    LONG,
    'María José Fernández Gutiérrez',
    'Dita',
    '李小龙',
    'فاطمة',
    'Zoë 🦊',
    '<b>Eli</b>',
  ],
}
const GAME_NAMES = [
  'Fig',
  'Pink Fairy Armadillo Surprise',
  'Lime',
  'Plum',
  'Pear',
  'Yuzu',
  'Kiwi',
  'Date',
]
const DECKS = {
  2: 'safe key cube cube change-name key rotate dust-up',
  8: 'cube safe key octahedron dodecahedron tetrahedron safe rotate  safe tetrahedron key change-name dust-up',
}

/** Takes a match through every scene, and calls `look` at each. */
async function tour(venue, seats, look) {
  const players = TABLES[seats]
  const deck = DECKS[seats].split(/ +/)
  const named = {
    type: 'start-round',
    category: 'Things in a kitchen cupboard',
    words: 1,
    names: GAME_NAMES.slice(0, seats),
  }
  const scenario = { kind: 'rounds', rounds: 2 }
  await venue.start(
    { decks: [deck], scenario, bestDealerBonus: seats > 2, wrongNameLoses: true },
    players,
  )
  await look('naming')
  await venue.play(named)
  await look('names')

  if (seats === 2) {
    await venue.deal(4)
    await look('challenge')
    await venue.play({ type: 'award', winner: 0 }, { type: 'deal' })
    await look('change-name')
    await venue.play({ type: 'swap-names', with: 0 })
    await look('swapped')
    await venue.deal()
    await look('unlock')
    await venue.play({ type: 'unlock', victim: 1 }, { type: 'deal' })
    await look('rotate')
    await venue.play({ type: 'rotate', direction: 'clockwise' })
  } else {
    await venue.deal(8)
    await look('rotate')
    await venue.play({ type: 'rotate', direction: 'stay' })
    await venue.deal(2)
    await look('challenge')
    await venue.play({ type: 'penalty', offender: 7 }, { type: 'close-call' })
    await look('close-call')
    await venue.play({ type: 'award', winner: 2 })
    await look('won')
    await venue.deal()
    await look('unlock')
    await venue.play({ type: 'unlock', victim: 1 }, { type: 'deal' })
    await look('change-name')
    await venue.play({ type: 'swap-names', with: 1 })
    await look('swapped')
  }

  await venue.deal()
  await look('dust-up')
  await venue.play({ type: 'close-call' })
  await look('dust-up-close')
  await venue.play({ type: 'award', winner: 1 }, { type: 'end-round' })
  await look('scores')
  await venue.play({ ...named, realCards: true }, { type: 'hide-names' })
  await look('real-cards')
  const cards = players.map((_, seat) => [21, 35, 0, 3][seat] ?? 1)
  await venue.play({ type: 'count-cards', cards, keys: players.map(() => 0) })
  if (seats > 2) {
    await look('voting')
    await venue.play({
      type: 'best-dealer',
      votes: players.map((_, seat) => (seat === 1 ? 0 : null)),
    })
  }
  await look('winner')
}

for (const [seats, tag] of [
  [8, []],
  [2, '@release'],
]) {
  test(
    `every scene of Call Me for ${seats} is legible on a projector`,
    { tag },
    async ({ venue }) => {
      const screen = await venue.openScreen()
      await tour(venue, seats, (scene) =>
        inspect(screen, `screen-${seats}-${scene}`, { panel: false }),
      )
    },
  )

  test(
    `every scene of Call Me for ${seats} is legible beside the panel, with every control in reach`,
    { tag },
    async ({ venue }) => {
      const panel = await venue.openPanel()
      if (seats === 8) await audit(panel, 'first-launch')
      await tour(venue, seats, async (scene) => {
        await inspect(panel, `shared-${seats}-${scene}`, { panel: true })
        if (seats === 8) await audit(panel, `call-me-${scene}`)
      })
    },
  )
}
