import { expect, test } from 'vitest'
import { planned } from './planning'

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee']
const cell = (text) => `"${text}"`
const form = (heading, ...answers) => [
  `Name,Pet,${cell(heading)}`,
  ...answers.map((answer, at) => `${NAMES[at]},Cat,${cell(answer)}`),
]
const SHOW = 'Can we put your photo on the big screen?'

/** Ana may be shown, and Ben may not. */
async function expectOnlyAna(lines, choices) {
  const { cards, asked, unwilling } = await planned(lines, choices)
  expect({ cards, asked }).toEqual({ cards: ['Ana|Cat'], asked: [] })
  expect(unwilling).toEqual([expect.stringMatching(/^3: Ben /)])
}

test.each([
  '',
  'N',
  'No',
  'FALSE',
  '0',
  '✗',
  'x',
  "I'd rather not",
  'Maybe',
  'Yes, but not my photo',
  'Yes (first name only)',
  'Yes?',
  'Yes - my answers, skip the photo',
  'I do mind',
  'Ask me on the night',
  'n/a',
  'I do not agree',
  'Ja, aber ohne Foto',
])('“%s” is not a clear yes', (answer) => expectOnlyAna(form(SHOW, 'Yes', answer)))

test.each(['Y', 'yes please!', 'Sure', 'TRUE', '1', 'x', '✓', 'No problem', "I don't mind"])(
  '“%s” is a clear yes',
  (answer) => expectOnlyAna(form(SHOW, answer, 'No')),
)

test.each([
  ['Consent', 'Checked', ''],
  ['Photo consent', 'I am happy for my card to be shown', ''],
  ['I agree to my card being shown', 'I agree to my card being shown', ''],
  ['OK to show your answers?', 'Yes', 'No'],
  ['Can we use your name and photo?', 'Yes', 'No'],
  ['Would you like to be shown?', 'Yes', 'No'],
  ['May we show your photo? (We will not share it elsewhere)', 'Yes', 'No'],
  ['Can we show your photo on the big screen and in the newsletter?', 'Yes', 'No'],
  ['Dürfen wir dein Foto auf der Leinwand zeigen?', 'Ja, gerne', 'Lieber nicht'],
  ['Pouvons-nous afficher votre photo à l’écran ?', 'Oui', 'Non merci'],
  ['¿Podemos mostrar tu foto en la pantalla?', 'S', 'N'],
  ['Possiamo mostrare la tua foto?', 'Sì', 'No'],
  ['Podemos mostrar a sua foto?', 'Sim', 'Não'],
  ['Mogen we je foto tonen?', 'Ja', 'Nee'],
  ['Czy możemy pokazać Twoje zdjęcie?', 'Tak', 'Nie'],
  ['Можно показать ваше фото?', 'Да', 'Нет'],
  ['写真をスクリーンに表示してもよろしいですか', 'はい', 'いいえ'],
  ['Tick here if you do NOT want to be shown', '', 'Yes'],
  ['Tick here if you do NOT want to be shown', 'FALSE', 'TRUE'],
  ['Please don’t put me on the big screen', '', 'x'],
  ['Ich möchte nicht, dass mein Foto gezeigt wird', '', 'Ja'],
  ['Je ne souhaite pas apparaître à l’écran', 'Non', 'Oui'],
  ['Anything else?', '', 'Leave me out of the game'],
  ['Notes', '', 'No card for me, thanks'],
  ['Remarks', '', 'No photos of me please'],
  ['Privacy', '', 'Do not show my photo'],
  ['Anything else?', '', 'Please don’t put me on the big screen'],
])('under “%s”, “%s” gets a card and “%s” does not', (...column) => expectOnlyAna(form(...column)))

test.each([
  ['Do you have any pets?', 'Yes, a cat', 'No'],
  ['Do you mind being on the big screen?', 'No', 'Yes'],
  ['Is it OK if we do not show your photo?', 'No', 'Yes'],
  ['Can we show your photo? Leave this blank if you would rather not', 'Yes', ''],
  ['Untick if you do not want to be shown', 'TRUE', 'FALSE'],
  ['Tick to be shown (you can opt out later)', 'x', ''],
  ['Photos go on the big screen. Tick if you do not want this', '', 'x'],
  ['Can we use your photo in our newsletter?', 'Yes', 'No'],
  ['Big screen?', 'Go for it', "I'd rather not"],
  ['Do you want to be a card?', 'Yes!', 'Not this time'],
  ['Visibility', 'Public', 'Private'],
  ['In the deck', 'In', 'Out', 'In'],
  ['No consent', '', 'x'],
  ['I accept the code of conduct', 'Yes', ''],
  ['Saako kuvasi näyttää?', 'Kyllä', 'Ei'],
  ['Ruhusa', 'Nakubali kuonyeshwa', 'Nakubali kuonyeshwa', ''],
  ['Näkyvyys', '', 'En halua tietojani näytölle', ''],
  ['Gizlilik', '', 'Gösterilmesin', ''],
  ['その他', '', '掲載を希望しません', ''],
  ['Privacy', '', 'Keep my details to yourselves', ''],
  ['Visibility', 'Everyone', 'Organisers only', 'Everyone'],
])('the host is asked about “%s”, and no card is shown meanwhile', async (...column) => {
  const { asked, labels, report } = await planned(form(...column))
  expect([asked, labels, report.samples]).toEqual([[column[0]], ['Pet'], []])
})

test.each([
  ['Suostumus', 'Suostun', ''],
  ['Saako kuvasi näyttää?', 'Saa', 'Ei saa'],
  ['KVKK', 'Onaylıyorum', 'Onaylamıyorum'],
  ['Promítání', 'Souhlasím', 'Nesouhlasím'],
  ['Kivetítő', 'Hozzájárulok', 'Nem járulok hozzá'],
  ['顔出し', '可', '不可'],
  ['顔出し', '○', '×'],
  ['顔出し', 'OK', 'NG'],
  ['Taking part', 'Count me in', 'Count me out'],
])('“%s” is asked about, and then “%s” gets a card and “%s” does not', async (heading, yes, no) => {
  const lines = form(heading, yes, no, yes)
  expect((await planned(lines)).asked).toEqual([heading])
  const { cards } = await planned(lines, { named: { consent: ['C'] } })
  expect(cards).toEqual(['Ana|Cat', 'Cy|Cat'])
})

test.each([
  ['Male', 'Female'],
  ['Introvert', 'Extrovert'],
  ['Cat person', 'Dog person'],
  ['Kahvi', 'Tee'],
])('a choice of %s or %s is a fact', async (one, other) => {
  const { labels, asked } = await planned(form('Kind', one, other, one, ''))
  expect([labels, asked]).toEqual([['Pet', 'Kind'], []])
})

test.each([
  ['Ruokarajoitteet', 'Pähkinä', 'Kala'],
  ['Esteettömyys', 'Hissi', 'Avustaja'],
  ['Beslenme tercihi', 'Yok', 'Balık'],
  ['食べられないもの', 'えび', 'そば'],
  ['Was isst du nicht?', 'Nüsse', 'Milch'],
  ['Anything the kitchen should avoid?', 'Peanuts', 'Shellfish'],
  ['Getting in', 'I need a ramp', 'Fine'],
])('“%s” is private', async (...column) => {
  expect(await planned(form(...column))).toMatchObject({ labels: ['Pet'], asked: [] })
})

test.each([
  ['consent', ['Ana|Cat']],
  ['opt-out', ['Ben|Cat']],
  ['fact', ['Ana|Cat|Kyllä', 'Ben|Cat|Ei']],
  ['ignore', ['Ana|Cat', 'Ben|Cat']],
])('the host can answer %s', async (meaning, cards) => {
  const lines = form('Saako?', 'Kyllä', 'Ei')
  for (const choices of [{ roles: [null, null, meaning] }, { named: { [meaning]: ['C'] } }]) {
    expect(await planned(lines, choices)).toMatchObject({ cards, asked: [] })
  }
})

test.each([
  ['Join our newsletter?', 'Yes', 'No'],
  ['I agree to be contacted about future events', 'I agree', ''],
  ['Möchtest du unseren Newsletter?', 'Ja', 'Nein'],
  ['I accept the terms and conditions', 'Yes', 'Yes'],
  ['Can we share your dietary needs with the caterer?', 'Yes', 'No'],
])('“%s” decides nothing, and is on no card', async (...column) => {
  expect(await planned(form(...column))).toMatchObject({ cards: ['Ana|Cat', 'Ben|Cat'], asked: [] })
})

test('a form’s own words for yes count, where the only other choice is no', async () => {
  const lines = form(SHOW, 'Count me in', 'No thanks', 'Count me in')
  expect((await planned(lines)).cards).toEqual(['Ana|Cat', 'Cy|Cat'])
})

test('a question among Eventbrite’s own columns is still asked', async () => {
  const lines = ['Order ID,Ticket type,Name,Event photo opt-out', '1,Free,Ana,Yes']
  expect((await planned(lines)).asked).toEqual(['Event photo opt-out'])
})

test('permission still counts when it is put on the cards', async () => {
  const { cards } = await planned(form(SHOW, 'Yes', 'No'), { named: { fact: ['C'] } })
  expect(cards).toEqual(['Ana|Cat|Yes'])
})

test('of several boxes in one cell, each that is about being shown must be ticked', async () => {
  const [photo, answers, news] = ['Show my photo', 'Show my answers', 'Yes, send the newsletter']
  const lines = form('Options', `${photo};${answers}`, `${answers};${news}`, news, '')
  expect((await planned(lines)).cards).toEqual(['Ana|Cat'])
})

test('every permission is needed, and the preview says who is left out and why', async () => {
  const { cards, unwilling, report } = await planned([
    'Name,Pet,May we show your photo?,May we show your answers?,Tick if you do not want to be shown',
    'Ben,Boa,Yes,No,',
    'Cy,Carp,,Yes,',
    'Dee,Duck,Yes,Yes,x',
    'Ana,Cat,Yes,Yes,',
  ])
  expect(cards).toEqual(['Ana|Cat'])
  expect(unwilling).toEqual([
    '2: Ben answered “No” to “May we show your answers?”.',
    '3: Cy left “May we show your photo?” blank.',
    '4: Dee answered “x” to “Tick if you do not want to be shown”.',
  ])
  expect(JSON.stringify(report)).not.toMatch(/Boa|Carp|Duck/)
})

test.each([
  ['says no', '02/03/2026 09:00,Ben Okafor,,Dog,Yes', '02/03/2026 10:00,Ben Okafor,,Dog,No'],
  ['leaves it blank', '02/03/2026 09:00,Ben Okafor,,Dog,Yes', '02/03/2026 10:00,Ben Okafor,,Dog,'],
  [
    'is sorted first',
    '02/03/2026 10:00,Ben Okafor,,Dog,No',
    '02/03/2026 09:00,Ben Okafor,,Dog,Yes',
  ],
  ['has only a first name', '02/03/2026 09:00,Ben,,Dog,Yes', '02/03/2026 10:00,Ben,,,No'],
  [
    'shortens the name',
    '02/03/2026 09:00,Ben Okafor,ben@example.com,Dog,Yes',
    '02/03/2026 10:00,Ben,ben@example.com,,No',
  ],
])('a later answer that %s takes back a yes', async (_, ...lines) => {
  const header = `Timestamp,Name,Email,Pet,${SHOW}`
  const { cards } = await planned([header, '01/03/2026 09:00,Ana,,Cat,Yes', ...lines])
  expect(cards).toEqual(['Ana|Cat'])
})

test('a later yes counts, and a namesake’s no does not', async () => {
  const { cards } = await planned([
    `Timestamp,Name,Email,Pet,${SHOW}`,
    '2026-03-02 09:00,Ana,ana@example.com,,No',
    '2026-03-02 10:00,Ana,ana@example.com,Cat,Yes',
    '2026-03-02 11:00,Ana,other@example.com,Dog,No',
  ])
  expect(cards).toEqual(['Ana|Cat'])
})

test('a sheet that only looks like an export is judged like any other', async () => {
  for (const ending of ['', '\r']) {
    const lines = ['name,pet,allergies,consent', 'Ana,Cat,Nuts,y', 'Ben,Dog,Fish,n']
    await expectOnlyAna([...lines.map((line) => line + ending), ''])
  }
})
