<script setup lang="ts">
import { computed, reactive, ref, watchEffect } from 'vue'
import { CARD_KINDS, deckOf } from '@shared/games/call-me/cards'
import { likelyMinutes, suggestedScenario } from '@shared/games/call-me/length'
import { fitted, MAX_OF_A_KIND, optionsSchema, type Scenario } from '@shared/games/call-me/options'
import { stillFresh } from './categories'
import CheckField from '@renderer/ui/CheckField.vue'
import type { SetupProps, SetupSlots } from '../../parts'
import { CARD_NAMES } from '../wording'
import ScenarioField from './ScenarioField.vue'

const props = defineProps<SetupProps>()
const model = defineModel<unknown>({ required: true })
defineSlots<SetupSlots>()

const { scenario: given, ...rest } =
  optionsSchema.safeParse(model.value).data ?? optionsSchema.parse({})
const rules = reactive({ ...rest, cardCounts: { ...rest.cardCounts } })

/** The length follows the size of the table until the host chooses one. */
const chosen = ref<Scenario | null>('scenario' in Object(model.value) ? given : null)
const scenario = computed({
  get: () => chosen.value ?? suggestedScenario(props.players),
  set: (next) => (chosen.value = next),
})

const threeOrMore = computed(() => props.players >= 3)
const scored = computed(() => scenario.value.kind !== 'casual')

const options = computed(() =>
  fitted(
    { ...rules, cardCounts: { ...rules.cardCounts }, scenario: { ...scenario.value } },
    props.players,
  ),
)
watchEffect(() => {
  const { scenario: length, ...houseRules } = options.value
  model.value = chosen.value ? { ...houseRules, scenario: length } : houseRules
})

const valid = computed(() => optionsSchema.safeParse(options.value).success)

const length = computed(() => {
  const { perRound, match } = likelyMinutes(props.players, options.value)
  return match === null
    ? `About ${perRound} minutes a round`
    : `About ${match} minutes, at ${perRound} minutes a round`
})
</script>

<template>
  <p v-if="!valid" class="warning" role="status">
    Use whole numbers: at least 1 for the length, and 0 to {{ MAX_OF_A_KIND }} of each card, with at
    least one card.
  </p>

  <ScenarioField v-model="scenario" :suggested-for="chosen || players === 0 ? undefined : players">
    <b v-if="valid && players >= 2" class="length" role="status">{{ length }}</b>
  </ScenarioField>

  <div class="row wrapping">
    <label v-if="scored" class="row">
      Scoring
      <select v-model="rules.scoring">
        <option value="A">
          {{
            players === 2
              ? 'A: a point for each card and Key'
              : 'A: a point a card, and 15 for the most'
          }}
        </option>
        <option value="B">
          {{
            players === 2
              ? 'B: 10 for more cards, and 1 a Key'
              : 'B: most 15, middle 10, fewest 0, none −5'
          }}
        </option>
      </select>
    </label>

    <CheckField v-model="rules.quiet" hint="No shouting: tap names on a phone.">
      Quiet mode
    </CheckField>
  </div>

  <div class="row wrapping">
    <details>
      <summary>House rules</summary>
      <CheckField
        :model-value="!options.dealerPlays"
        :disabled="!threeOrMore"
        hint="For 3 or more. Suggested above four when a person deals real cards."
        @update:model-value="rules.dealerPlays = !$event"
      >
        The dealer sits the round out
      </CheckField>
      <CheckField v-model="rules.wrongNameLoses">A wrong name loses the challenge</CheckField>
      <CheckField v-model="rules.safesBlockFines">Safes block fines</CheckField>
      <CheckField v-if="scored" v-model="rules.tiePlaysOn"
        >A tie for first plays another round</CheckField
      >
      <CheckField
        :model-value="options.bestDealerBonus"
        :disabled="!threeOrMore || !scored"
        hint="For 3 or more, with points. Each player may give one to the best dealer."
        @update:model-value="rules.bestDealerBonus = $event"
      >
        Best-dealer bonus
      </CheckField>
    </details>

    <details>
      <summary>Categories: {{ stillFresh().length }} to draw from</summary>
      <slot name="packs" />
    </details>

    <details>
      <summary>The deck{{ valid ? `: ${deckOf(rules.cardCounts).length} cards` : '' }}</summary>
      <div class="pairs">
        <label v-for="kind in CARD_KINDS" :key="kind" class="row">
          <input v-model="rules.cardCounts[kind]" type="number" min="0" :max="MAX_OF_A_KIND" />
          {{ CARD_NAMES[kind] }}
        </label>
      </div>
    </details>
  </div>
</template>

<style scoped>
.length {
  margin-inline-start: 0.6rem;
  color: var(--text);
  font-size: 1rem;
  letter-spacing: normal;
  text-transform: none;
}

/* Side by side, all the options are in sight under the covers on a laptop. */
.wrapping {
  flex-wrap: wrap;
  gap: 0.3rem 1.2rem;
}

.wrapping > label,
select {
  min-width: 0;
}

details[open] {
  width: 100%;
}
</style>
