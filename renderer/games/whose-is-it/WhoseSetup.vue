<script setup lang="ts">
import { computed, ref } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import { byAlphabet, counted } from '@shared/base/text'
import { checkQuizDeck, quizCardsOf } from '@shared/decks/quiz-deck'
import { askable, strikeOf } from '@shared/games/whose-is-it/facts'
import { whoseIsIt } from '@shared/games/whose-is-it/game'
import { FACTS, type Options } from '@shared/games/whose-is-it/state'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { QuizSetupProps, SetupSlots } from '../parts'

const props = defineProps<QuizSetupProps>()
const model = defineModel<Partial<Options>>({ required: true })
defineSlots<SetupSlots>()
const showsFacts = ref(false)

const struck = computed(() => model.value.struck ?? [])
const cards = computed(() => (props.deck ? quizCardsOf(props.deck) : []))
const left = computed(() => askable(cards.value, { struck: struck.value }).length)
const obstacle = computed(() => {
  const { deck } = props
  if (deck === undefined) return null
  const outcome = attempt(() => checkQuizDeck(whoseIsIt, deck, { struck: struck.value }))
  return outcome instanceof Refusal ? outcome.message : null
})

/** With no names, and not in the deck's order: the room may be looking, and the host may play. */
const labels = computed(() => {
  const entries = askable(cards.value, { struck: [] })
  return (props.deck?.labels ?? []).flatMap((label) => {
    const facts = entries
      .filter((entry) => entry.label === label)
      .map(({ card, fact }) => ({
        text: cards.value[card]?.facts[fact]?.text ?? '',
        strike: strikeOf(label, cards.value[card]?.id),
      }))
      .sort((one, other) => byAlphabet(one.text, other.text))
    return facts.length > 0 ? { label, strike: strikeOf(label), facts } : []
  })
})

function keep(strike: string, kept: boolean): void {
  const others = struck.value.filter((each) => each !== strike)
  model.value = { ...model.value, struck: kept ? others : [...others, strike] }
}

function setLength({ target }: Event): void {
  const { value } = target as HTMLInputElement
  model.value = { ...model.value, facts: value === '' ? undefined : Number(value) }
}
</script>

<template>
  <slot name="deck" />
  <p v-if="obstacle" class="warning" role="status">{{ obstacle }}</p>
  <div class="row wrapping">
    <label class="row">
      Facts in the match
      <input
        type="number"
        min="1"
        :max="FACTS.most"
        :placeholder="String(FACTS.usual)"
        :value="model.facts"
        @input="setLength"
      />
    </label>
    <template v-if="labels.length > 0">
      <span class="hint grow">{{ counted(left, 'fact') }} can be asked.</span>
      <KeyButton :aria-expanded="showsFacts" @press="showsFacts = !showsFacts">
        Strike out facts
      </KeyButton>
    </template>
  </div>
  <p v-if="deck === undefined" class="hint">Facts can be struck out on the host’s own computer.</p>
  <div :class="showsFacts ? 'stack' : 'row wrapping'">
    <div v-for="{ label, strike, facts } in labels" :key="label" role="group" :aria-label="label">
      <CheckField
        :model-value="!struck.includes(strike)"
        @update:model-value="keep(strike, $event)"
      >
        <b :class="{ struck: struck.includes(strike) }" dir="auto">{{ label }}</b>
      </CheckField>
      <div v-if="showsFacts && !struck.includes(strike)" class="facts">
        <CheckField
          v-for="fact in facts"
          :key="fact.strike"
          :model-value="!struck.includes(fact.strike)"
          @update:model-value="keep(fact.strike, $event)"
        >
          <bdi :class="{ struck: struck.includes(fact.strike) }">{{ fact.text }}</bdi>
        </CheckField>
      </div>
    </div>
  </div>
</template>

<style scoped>
.wrapping {
  flex-wrap: wrap;
  column-gap: 1rem;
}

.facts {
  padding-inline-start: 1.8rem;
  columns: 14rem;
  overflow-wrap: anywhere;
}

.facts > * {
  break-inside: avoid;
}

.struck {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
