import { describe, expect, test } from 'vitest'
import { speltDate } from '../../../../electron/files/sheets/date-spellings'
import { numberReader, placeIn } from '../../../../electron/files/sheets/numbers'

describe('dates', () => {
  test.each([
    '2026-03-06',
    '2026/3/6',
    '2026.03.06.',
    '20260306',
    '6 March 2026',
    '6th of March, 2026',
    'March 6, 2026',
    '06-Mar-26',
    "Fri 6 Mar '26",
    'Friday, 6 March 2026 at 7.30 pm',
    'Freitag, 6. März 2026',
    '6 de marzo de 2026',
    '2026年3月6日',
    '2026-03-06T23:30:00-08:00',
    '2026-03-06T00:30:00.000Z',
    '2026/03/06 7:30:15 PM GMT+1',
    'Fri Mar 06 2026 23:30:00 GMT+1300 (New Zealand Daylight Time)',
    'Fri Mar 6 19:30:00 CEST 2026',
    '46087',
    46087.99,
  ])('%s is 6 March 2026', (cell) => {
    expect(speltDate(cell)).toMatchObject({ dmy: '2026-03-06', mdy: '2026-03-06' })
  })

  test.each([
    ['2026-03-06 19:30', 19.5],
    ['6 Mar 2026 12:30 am', 0.5],
    ['6 Mar 2026 7pm', 19],
    [46087.75, 18],
  ])('%s is at hour %d', (cell, hour) => {
    expect(speltDate(cell).time).toBe(hour * 3600)
  })

  test.each(['31/02/2026', '2026-13-01', '6 March', 'soon', 'Week 1 2 3', '12', 2026])(
    '%s is no day',
    (cell) => {
      expect(speltDate(cell)?.dmy ?? speltDate(cell)?.mdy ?? null).toBeNull()
    },
  )
})

describe('numbers', () => {
  test.each([
    ['12,5', 12.5],
    ['−3', -3],
    ['(3)', -3],
    ['3-', -3],
    ['+4', 4],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1\u202f234,5', 1234.5],
    ['1’234', 1234],
    ['1.234.567', 1234567],
    ['0,125', 0.125],
    ['1.5E+2', 150],
    ['４２', 42],
    ['42 pts', 42],
    ['–', null],
  ])('%s is %s', (cell, number) => {
    expect(numberReader([cell], '\t')(cell)).toBe(number)
  })

  test.each(['abc', 'NaN', 'Infinity', '0x10', '1,2,3', '12 34', '3-2', '#DIV/0!', '.'])(
    '%s is not a number',
    (cell) => {
      expect(() => numberReader([cell], ',')(cell)).toThrow('is not a number')
    },
  )

  test.each([
    ['1.234', '12,5', '\t', 1234],
    ['1.234', '12.5', ';', 1.234],
    ['1,234', '987', ',', 1234],
    ['1,234', '2', ';', 1.234],
    ['1.234', '2', ',', 1.234],
  ])('%s beside %s, with the separator %j, is %d', (cell, other, separator, number) => {
    expect(numberReader([cell, other], separator)(cell)).toBe(number)
  })

  test.each([',', ';', '\t'])('1.234 beside 987 is not guessed, with the separator %j', (mark) => {
    expect(() => numberReader(['1.234', '987'], mark)('1.234')).toThrow('could be 1234 or 1.234')
  })

  test.each(['2', 2, '2nd', '2.', '2.0', '=2', '2=', 'T2', 'T-2nd', '#2', '2º', 'Second'])(
    '%s is second place',
    (cell) => {
      expect(placeIn(cell)).toBe(2)
    },
  )

  test.each(['0', '-1', 1.5, 'last'])('%s is no place', (cell) => {
    expect(placeIn(cell)).toBeNull()
  })
})
