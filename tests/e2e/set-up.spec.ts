import { controls, expect, FOUR, test, typeLines } from './venue'

test('a length that was chosen stays, and No points offers no tie-break', async ({ venue }) => {
  const panel = await venue.openPanel()
  const sets = panel.getByRole('radio', { name: 'Sets' })
  await sets.click()
  await panel.getByRole('button', { name: 'History' }).click()
  await panel.getByRole('button', { name: 'Tonight' }).click()
  await typeLines(panel, [...FOUR, 'Eli'])
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText('Eli')
  await expect(sets).toBeChecked()

  const tieBreak = panel.getByRole('checkbox', { name: 'A tie for first' })
  await panel.getByText('House rules').click()
  await tieBreak.check()
  await panel.getByRole('radio', { name: 'No points' }).click()
  await expect(tieBreak).toBeHidden()
})

test('long names that begin alike show what tells them apart on the fine buttons', async ({
  venue,
}) => {
  const ends = ['Ruiz', 'Vega']
  const names = ends.map((end) => `Maximiliana Fernández ${end}`)
  await venue.start({ decks: [['cube', 'octahedron', 'tetrahedron']] }, [
    ...names,
    'Maximiliana Fergusson',
  ])
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 }, { type: 'hide-names' })
  await venue.deal(2)
  const panel = await venue.openPanel()
  for (const [seat, end] of ends.entries()) {
    const button = controls(panel).getByRole('button', { name: `${names[seat]} Shift` })
    await expect(button.getByText(end, { exact: true })).toBeInViewport({ ratio: 0.99 })
  }
})
