/** Tells every screen that is connected what to show. */
export async function show(venue, showing) {
  for (const { id, connected } of await venue.view('screens')) {
    if (connected) await venue.send('screen.show', { screenId: id, showing })
  }
}

export const hold = (venue, ...scenes) => show(venue, { kind: 'scenes', scenes })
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
