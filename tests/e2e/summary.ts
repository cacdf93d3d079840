export const hold = (venue, scene) =>
  venue.send('screen.cover', { cover: { kind: 'summary', scene } })
export const titleOf = (page) =>
  page.getByRole('region', { name: 'Big screen' }).getByRole('heading', { level: 2 })

export function enter(venue, game, lines, { decidedBy = 'highest', date = undefined } = {}) {
  return venue.send('result.enter', {
    sheet: { game, decidedBy, lines },
    date,
    confirmed: ['confirm-another-game'],
  })
}

export const inOrder = (names) =>
  names.map((name, index) => ({ players: [name], score: 104 - 9 * index }))

export async function seat(venue, names) {
  await Promise.all(names.map((name) => venue.send('session.check-in', { name })))
  await venue.send('seating.draw', { round: 1, size: 4 })
}
