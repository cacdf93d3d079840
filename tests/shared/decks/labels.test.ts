import { expect, test } from 'vitest'
import { checkClue } from '@shared/games/codemaster/clue'
import { compared } from '@shared/decks/labels'

const having = (facts) => ({
  facts: Object.entries(facts).map(([label, text]) => ({ label, text })),
})

test('facts are compared by label whatever its case, and shared labels come first', () => {
  expect(compared([having({ Team: 'Sales', job: 'cook' }), having({ Job: 'Cook' })])).toEqual([
    { label: 'job', texts: ['cook', 'Cook'], same: true },
    { label: 'Team', texts: ['Sales', undefined], same: false },
  ])
})

test.each(['ana', 'Silva', 'Reis', 'Silva-Reis', 'AnaSilvaReis'])(
  '%s is no clue while Ana Silva-Reis is on the table',
  (clue) => expect(() => checkClue(clue, ['Ana Silva-Reis'])).toThrow('a name on the table'),
)
