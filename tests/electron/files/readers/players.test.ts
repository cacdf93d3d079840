import { describe, expect, test } from 'vitest'
import { players, read, remarks } from './reading'

describe('a pasted list', () => {
  test.each([
    ['plain lines', 'Ada\nBen\nCy'],
    ['bullets', '- Ada\n• Ben\n*Cy'],
    ['numbers', '1. Ada\n2) Ben\n3 - Cy\n4.'],
    ['bare numbers', '1 Ada\n2 Ben\n3 Cy'],
    ['a chat’s hidden marks', '1. \u2060Ada\n\u200e2. Ben\u00a0\n\n✅ Cy'],
    ['one line', 'Ada, Ben, Cy'],
    ['a heading', 'Players:\nAda\nBen\nCy'],
    ['a title and a header', 'Friday at the café\n\nName\nAda\nBen\nCy'],
    ['a line of introduction', 'Coming on Friday:\nAda\nBen\nCy\nTotal: 3'],
    ['addresses', 'Ada <ada@example.org>\nBen,ben@example.org\nCy\ndee@example.org'],
    ['answers', 'Ada\nBen - yes\nDee (cancelled)\nCy'],
    ['repeats', 'Ada\nBen\n  ADA \nCy'],
  ])('may have %s', async (_, text) => {
    expect(await players(text)).toMatchObject({ names: ['Ada', 'Ben', 'Cy'], problems: [] })
  })

  test.each([
    'Nick',
    'May',
    'Player 1',
    'Total',
    'Rank',
    'No Name',
    '50 Cent',
    '"Big" Dave',
    'Lee, Jo',
    '<b>',
    '=1+1',
  ])('may start with someone called %s', async (name) => {
    expect((await players(name, 'Ben', 'Cy')).names).toEqual([name, 'Ben', 'Cy'])
  })

  test('one name is a list', async () => {
    expect(await players('Ada')).toMatchObject({ names: ['Ada'], layout: { format: 'list' } })
  })

  test('names are one whatever their case, spacing or Unicode form', async () => {
    expect((await players('Zoe\u0308  van\u00a0Dam', 'ZOË VAN DAM')).names).toEqual(['Zoë van Dam'])
  })

  test('a name that is too long is a problem on its line', async () => {
    const { problems } = await players('Ada', '', 'B'.repeat(61))
    expect(remarks(problems)).toEqual([expect.stringMatching(/^3: .*at most 60 characters/)])
  })
})

describe('a sign-up sheet', () => {
  test('Eventbrite’s names are joined, and those who are not coming are reported', async () => {
    const reading = await players(
      'Order #,Order Date,First Name,Last Name,Email,Quantity,Event Name,Attendee Status',
      '101,2026-03-01,Ada,Okafor,ada@example.org,1,Games,Attending',
      '102,2026-03-01,Ben,Ruiz,ben@example.org,1,Games,Not Attending',
      '103,2026-03-02,Cy,,cy@example.org,1,Games,Checked In',
      '104,2026-03-02,Dee,Park,dee@example.org,1,Games,Refunded',
      '105,2026-03-02,Info Requested,Info Requested,Info Requested,1,Games,Attending',
    )
    expect(reading.names).toEqual(['Ada Okafor', 'Cy'])
    expect(remarks(reading.skipped)).toEqual([
      '3: Ben Ruiz is not coming: “Not Attending”.',
      '5: Dee Park is not coming: “Refunded”.',
      '6: There is no name on this line.',
    ])
    expect(JSON.stringify(reading)).not.toContain('@')
  })

  test.each([
    [
      'Meetup',
      'Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\nAda\tuser 1\t\tNo\tYes\t\nBen\tuser 2\t\tNo\tNo\t',
    ],
    [
      'Google Forms',
      'Timestamp,Username,What is your team name?,What is your name?,Will you be attending?,Are you bringing a game?\n' +
        '2026/03/01 9:00,a@example.org,Owls,Ada,"Yes, see you there",No\n' +
        '2026/03/01 9:05,b@example.org,Owls,Ben,"Sorry, can’t make it",Yes',
    ],
    ['a column of cancellations', 'Player;Cancelled\nAda;no\nBen;yes'],
    ['a title and a total', 'Event:,Games\nName,Paid\nAda,5\nada,5\nTotal,10'],
    ['JSON', '[{"name":"Ada","rating":null}]'],
  ])('%s gives only the names of those who are coming', async (_, text) => {
    expect(await players(text)).toMatchObject({ names: ['Ada'], problems: [] })
  })

  test('“Name” beside “Surname” is a first name', async () => {
    expect((await players('Surname,Name', 'Okafor,Ada')).names).toEqual(['Ada Okafor'])
  })

  test('our own standings give their players, whatever they are called', async () => {
    const { names } = await players(
      'place,name,played,wins,points,rating',
      "1,'=1+1,1,1,5,27",
      "2,''-x,1,0,3,25",
      "3,'t Hooft,1,0,3,24",
      '4,1. Ada,1,0,3,24',
      '5,Total,4,1,14,22',
    )
    expect(names).toEqual(['=1+1', "'-x", "'t Hooft", '1. Ada', 'Total'])
  })

  test('usernames are not names, and the host can say which column is', async () => {
    const text = 'Username,Kto,Email\nada99,Ada,ada@example.org'
    const unmapped = await players(text)
    expect(unmapped.names).toEqual([])
    expect(unmapped.problems[0].message).toContain('No column of names')
    expect(unmapped.layout.columns[1]).toEqual({ header: 'Kto', examples: ['Ada'], role: 'ignore' })
    expect((await read('players', text, { roles: ['ignore', 'player'] })).names).toEqual(['Ada'])
  })

  test('columns with no header keep their first row', async () => {
    const roles = ['first-name', 'last-name']
    const { names } = await read('players', 'Ada\tOkafor\nBen\tRuiz', { roles })
    expect(names).toEqual(['Ada Okafor', 'Ben Ruiz'])
  })
})

test('a cell of thousands of addresses is a problem on its line, and no hang', async () => {
  const { problems, names } = await players('Name', 'Ada', `Ben ${'b@x.org '.repeat(1e4)}`)
  expect(names).toEqual(['Ada'])
  expect(problems).toMatchObject([{ line: 3 }])
})
