import { expect, test } from 'vitest'
import { planned } from './planning'

const form = (heading, answers) => [
  `Name,"${heading}"`,
  ...answers.map((answer, at) => `Guest ${at},"${answer}"`),
]

test.each([
  ['health or diet', 'Any food allergy?', 'Peanuts', 'Fish'],
  ['health or diet', 'Favourite food (and any allergies)', 'Soup', 'Cake'],
  ['health or diet', 'Are you vegetarian?', 'Yes', 'No'],
  ['health or diet', 'Lebensmittelunverträglichkeiten', 'Nüsse', 'Milch'],
  ['health or diet', 'Régime alimentaire', 'Sans porc', 'Aucun'],
  ['health or diet', 'アレルギーはありますか', '卵', 'そば'],
  ['health or diet', 'Pizza', 'Vegan', 'Gluten-free', 'Anything'],
  ['health or diet', 'Notes', 'I use a wheelchair', 'None'],
  ['access needs', 'Access needs', 'A ramp', 'Large print'],
  ['access needs', 'Anything we should know?', 'I leave early', 'I faint'],
  ['access needs', '¿Tienes alguna discapacidad?', 'Visual', 'Ninguna'],
  ['beliefs or identity', 'Religion', 'Quaker', 'Jain'],
  ['beliefs or identity', 'Background', 'Catholic', 'Muslim'],
  ['contact details', 'Wohnadresse', 'Am Markt 1', 'Ring 2'],
  ['contact details', 'Where do you live?', '12 High Street, Leeds', '4 Mill Road'],
  ['contact details', 'Find me at', '@ana', '@ben'],
  ['dates', 'Date of birth', 'Spring of 1990', 'Not telling'],
  ['dates', 'Big day', '03/04/1990', '1985-12-11'],
  ['dates', 'Cake day', '14 March', 'June 3rd'],
  ['dates', 'Fødselsdag', '32966', '31392'],
  ['dates', 'Urodziny', '3 marca 1990', '11 grudnia 1985'],
  ['mostly blank', 'Anything else?', 'I will be late, sorry', '', ''],
])('it is left out as %s until it is asked for: %s', async (reason, heading, ...answers) => {
  const lines = form(heading, answers)
  const { labels, reasons, asked, report } = await planned(lines)
  expect([labels, reasons[1], asked]).toEqual([[], reason, []])
  if (reason !== 'mostly blank') expect(JSON.stringify(report)).not.toContain(answers[0])
  expect((await planned(lines, { named: { fact: ['B'] } })).cards[0]).toBe(`Guest 0|${answers[0]}`)
})

test.each([
  ['Favourite food', 'Vegan lasagne', 'Ramen'],
  ['Favourite vegetarian dish', 'Dal', 'Falafel'],
  ['Favourite TV show', 'Yes Minister', 'No Offence'],
  ['Favourite photo of all time', 'Earthrise', 'Lunch on a beam'],
  ['A fun fact that you are happy for us to show on the big screen', 'I keep bees', 'I juggle'],
  ['Something people do not know about you', 'I do not like cheese', 'No sense of smell'],
  ['Fun fact', 'I don’t want to grow up, I love photos', 'I was on the big screen once'],
  ['Coffee order', 'Flat white', 'Mocha'],
  ['Tea or coffee?', 'Tea', 'Tea', 'Coffee', ''],
  ['Siblings', '1', '0', '2', '1'],
  ['Shirt size', 'S', 'S', 'M'],
  ['Born', '1987', '1990'],
  ['Best birthday present', 'A kite', 'Skates'],
  ['Most steps in a day', '30000', '41500'],
  ['Mood', '7/10', '9/10'],
  ['Middle name of your pet', 'May', 'June'],
  ['Lieblingsessen', 'Spätzle', 'Döner'],
  ['Ville natale', 'Lyon', 'Nantes'],
  ['Ulubiony film', 'Rejs', 'Miś'],
  ['Любимый город', 'Казань', 'Сочи'],
  ['好きな食べ物', '寿司', 'ラーメン'],
  ['الهواية', 'القراءة', 'السباحة'],
])('an ordinary fact comes in with no clicks: %s', async (heading, ...answers) => {
  const { cards, asked } = await planned(form(heading, answers))
  expect([cards, asked]).toEqual([answers.map((answer, at) => `Guest ${at}|${answer}`), []])
})

test.each(['お名前', 'Ваше имя', 'Imię i nazwisko', 'Nom et prénom', '이름'])(
  '“%s” heads the names',
  async (heading) => {
    expect((await planned([`${heading},Pet`, 'Ana,Cat'])).cards).toEqual(['Ana|Cat'])
  },
)

test('an allergy within an ordinary answer is left off that card', async () => {
  const { cards, notes } = await planned(form('Favourite food', ['Soup (nut allergy)', 'Cake']))
  expect(cards).toEqual(['Guest 0|', 'Guest 1|Cake'])
  expect(notes).toContain('2: Guest 0’s Favourite food is about their health, and is left off.')
})

test('what refusers left blank does not count against a fact', async () => {
  const lines = ['Name,Consent,Pet', 'Ana,Yes,Cat', 'Ben,No,', 'Cy,No,']
  expect((await planned(lines)).cards).toEqual(['Ana|Cat'])
})

test.each([
  [
    'Eventbrite',
    'Order ID,Order date,Attendee first name,Attendee last name,Attendee email,Purchaser city,Purchaser country,Event name,Event start date,Event start time,Event timezone,Event location,Ticket quantity,Ticket tier,Ticket type,Currency,Ticket price,Buyer first name,Buyer last name,Seating location 1,Is primary purchaser,Guest,Coffee order?',
    '1001,2026-03-02 09:00:00,Ana,Silva,ana@example.com,Leeds,GB,Games night,2026-03-20,19:00,Europe/London,The Hub,1,Early,General,GBP,5.00,Rui,Costa,Row A,No,No,Mocha',
  ],
  [
    'an older Eventbrite',
    'Order #,Order Date,First Name,Last Name,Quantity,Price Tier,Attendee #,Group,Order Type,Total Paid,Eventbrite Fees,Attendee Status,Home City,Home Zip,Drink',
    '1001,2026-03-02,Ana,Silva,1,Early,2002,Friends,Free Order,0.00,0.00,Attending,Leeds,LS1,Mocha',
  ],
  [
    'a German Eventbrite',
    'Bestellnr.,Bestelldatum,Vorname,Nachname,Anzahl,Ticketart,Währung,Stadt des Käufers,Name der Veranstaltung,Getränk',
    '1001,02.03.2026,Ana,Silva,1,Standard,EUR,Graz,Spieleabend,Mocha',
  ],
  [
    'Meetup',
    'Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\tRSVPed on\tJoined Group on\tURL of Member Profile\tDrink',
    'Ana Silva\tuser 1001\tOrganizer\tNo\tYes\t1\tMarch 2, 2026 9:00 AM\tMay 4, 2021\thttps://example.com/1\tMocha',
  ],
  [
    'a German Microsoft Forms',
    'ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Dein Name,Getränk',
    '1,02.03.26 09:00:00,02.03.26 09:05:00,ana@example.com,SILVA Ana (Sales),Ana Silva,Mocha',
  ],
])('of an export from %s, only the guest’s own answers come in', async (_, ...lines) => {
  expect(await planned(lines)).toMatchObject({ cards: ['Ana Silva|Mocha'], asked: [] })
})
