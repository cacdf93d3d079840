import { describe, expect, test } from 'vitest'
import { encode } from '../../../../electron/files/exports/formats'
import { playersListing } from '../../../../electron/files/exports/listings'
import { players, read, remarks } from './reading'

const namesIn = async (text) => (await players(...text.split(' / '))).names

describe('two lines with one name', () => {
  test.each([
    'Name,User ID / Sam,user 1 / sam,user 2',
    'Name,Email / Sam,a@example.org / Sam,b@example.org',
    'Name,Kontakt / Sam,a@example.org / Sam,b@example.org',
    'Name,Member #,Email / Sam,1,home@example.org / Sam,2,home@example.org',
    'ID,Name / 1,Sam / 2,Sam',
    'Name,Phone / Sam,07700 900001 / Sam,07700 900002',
    'Sam <a@example.org> / Sam <b@example.org> / Sam <A@example.org>',
  ])('are two people in %s', async (text) => {
    expect((await namesIn(text)).map((name) => name.toLowerCase())).toEqual(['sam', 'sam (2)'])
  })

  test.each([
    'Name,Email / Sam,a@example.org / Sam,A@Example.org',
    'Name,Email / Sam,a@example.org / Sam,',
    'Name,User ID,Email / Sam,1,a@example.org / Sam,1,b@example.org',
    'Order #,Attendee #,Name / 1,11,Sam / 2,12,Sam',
    'ID,Completion time,Name / 1,2026-03-01 09:00,Sam / 2,2026-03-02 09:00,Sam',
    'Name,Phone / Sam,07700 900001 / Sam,+44 7700 900001',
  ])('are one in %s', async (text) => {
    expect(await namesIn(text)).toEqual(['Sam'])
  })

  test('the second takes a number that nobody has, and the host is told without the address', async () => {
    const reading = await players('Name,Email', 'Sam,a@x.org', 'Sam,b@x.org', 'Sam (2),c@x.org')
    expect(reading.names).toEqual(['Sam', 'Sam (3)', 'Sam (2)'])
    expect(reading.layout.doubts).toEqual([expect.stringMatching(/line 3.*line 2.*Sam \(3\)/)])
    expect(JSON.stringify(reading)).not.toContain('@')
  })
})

test.each([
  'Name,RSVP / Ada,Yes / Ben,Waitlist',
  'Name,Status / Ada,Promoted from waitlist / Ben,On the waiting list',
  'Name,approval_status / Ada,approved / Ben,waitlisted',
  'Name,Ticket Type / Ada,General / Ben,Waitlist',
  'Name,Waitlisted? / Ada,no / Ben,yes',
  'Name,Email / Ada,a@example.org / Waiting list / Ben,b@example.org',
  'Ada / Ben (waitlist)',
  'Ada / Waitlist: Ben',
  '1. Ada / Reserves / 1. Ben',
  'Waitlist: / Ben / Coming: / Ada',
  'Coming: / Ada / Can’t make it: / Ben',
])('Ben has no seat in %s', async (text) => {
  const { names, skipped } = await players(...text.split(' / '))
  expect(names).toEqual(['Ada'])
  expect(remarks(skipped)).toContainEqual(expect.stringContaining('Ben is '))
})

test.each([
  ['Name,RSVP / Ada,Yes / Ada,No', []],
  ['Name,RSVP / Ada,No / Ada,Yes', ['Ada']],
  ['Name,RSVP / Ada,No / Ada,', []],
  ['Name,RSVP / Ada,Waitlist / Ada,Yes', ['Ada']],
  ['Timestamp,Name,RSVP / 2026/03/02 9:00,Ada,No / 2026/03/01 9:00,Ada,Yes', []],
  ['Timestamp,Name,RSVP / 3/2/2026 9:00,Ada,No / 3/1/2026 9:00,Ada,Yes', []],
  ['Name,Email,RSVP / Ada,a@example.org,Yes / Ada,b@example.org,No', ['Ada']],
  ['Order #,Name,Status / 7,Ada,Attending / 7,Ada,Refunded', ['Ada']],
  ['Ada / Ben / Ada (cancelled)', ['Ben']],
])('the last word counts in %s', async (text, names) => {
  expect(await namesIn(text)).toEqual(names)
})

describe('a player called like a heading', () => {
  test.each(['csv', 'xlsx', 'json'])('survives an export as %s', async (format) => {
    for (const name of ['Name', 'name', 'Player', 'Going', 'Total']) {
      for (const names of [[name], ['Ada', name, 'Zed']]) {
        const file = await encode(playersListing(names.map((name) => ({ name }))), format)
        expect((await read('players', file)).names).toEqual(names)
      }
    }
  })

  test('does not head a pasted list from its middle', async () => {
    expect(await namesIn('Ada / Ben / Name / Cy')).toEqual(['Ada', 'Ben', 'Name', 'Cy'])
  })

  test('a header that comes again is still nobody', async () => {
    expect(await namesIn('Name / Ada / Name / Ben')).toEqual(['Ada', 'Ben'])
  })
})

test.each([
  ['RSVP', 'Unfortunately not'],
  ['RSVP', 'Sadly no'],
  ['RSVP', '❌'],
  ['Coming on Friday?', 'No'],
  ['Kommst du am Freitag?', 'Nein'],
  ['Serez-vous présent ?', 'Non'],
])('%s answered %s leaves a person out', async (question, answer) => {
  expect(await namesIn(`Name,${question} / Ada, / Ben,${answer}`)).toEqual(['Ada'])
})

test.each(['Are you coming by car?', 'Kommst du mit dem Auto?'])(
  'no to %s does not',
  async (question) => {
    expect(await namesIn(`Name,${question} / Ada,Yes / Ben,No`)).toEqual(['Ada', 'Ben'])
  },
)
