<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import { repeatedNames } from '@shared/games/call-me/names'
import type { NamingView } from '@shared/games/call-me/view'
import { onDevice } from '@renderer/link/token'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { useDraft } from '@renderer/link/draft'
import { useTable } from '@renderer/table/table'
import { isField } from '@renderer/ui/fields'
import { stepOnEnter } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { ignoreLeadingSpace } from '@renderer/ui/typing'
import { namer } from '@renderer/ui/wording'
import { roundKey, type CallMeMatch } from '../match'
import { fewNames } from '../wording'
import CategoryField from './CategoryField.vue'
import NameField from './NameField.vue'
import { newListSeed, usePhoneNaming } from './phone-naming'
import { play } from './referee'
import { useRoundDraft } from './round-draft'
import { shareCategory } from './shared-category'

const props = defineProps<{ match: CallMeMatch; phase: NamingView; takesFocus: boolean }>()
const emit = defineEmits<{ roster: []; back: [] }>()
const draft = useRoundDraft(() => props.match)
const realCards = useDraft(
  () => `real-cards ${props.match.id}`,
  () => false,
)
const quiet = useDraft(
  () => `quiet ${roundKey(props.match)}`,
  () => props.match.view.quiet,
)
const { withPhone, withoutPhone, answered, unasked } = usePhoneNaming(
  () => props.phase,
  () => draft.value,
)
const form = useTemplateRef('form')
const table = useTable()

const names = computed(() =>
  props.match.view.players.map(({ seat }) =>
    props.phase.competitors.includes(seat) ? draft.value.names[seat]?.trim() || null : null,
  ),
)
const repeated = computed(() => repeatedNames(names.value))

/** Typing goes on where it stopped: at the category, or once names are begun at the next one. */
const nextField = computed((): Seat | 'category' | undefined => {
  if (!props.takesFocus || onDevice) return undefined
  if (!names.value.some(Boolean)) return 'category'
  const { competitors } = props.phase
  return competitors.find((seat) => !names.value[seat]) ?? competitors.at(-1)
})
const hasScores = computed(() => props.match.view.roundsPlayed > 0)

const who = (seats: Seat[]): string => fewNames(seats, namer(props.match.names))
const phoneless = computed(() => (quiet.value ? withoutPhone.value : []))
const awaited = computed(() =>
  withPhone.value.filter((seat) => !names.value[seat] && !answered.value.includes(seat)),
)
/** With every phone's name typed here instead, there is nothing to ask them. */
const asks = computed(
  () => unasked.value && (awaited.value.length > 0 || answered.value.length > 0),
)

function phoneOf(seat: Seat): 'sent' | 'choosing' | 'missing' | null {
  if (phoneless.value.includes(seat)) return 'missing'
  if (answered.value.includes(seat)) return 'sent'
  return props.phase.asked && withPhone.value.includes(seat) ? 'choosing' : null
}

/** Left on the dice or a tick box, the focus would turn the next name into hotkeys. */
function focusNames(): void {
  if (onDevice) return
  const fields = Array.from(form.value?.querySelectorAll<HTMLInputElement>('[data-step]') ?? [])
  const next = fields.find(({ value }) => value === '') ?? fields[0]
  next?.focus()
}

function start(): void {
  if (table.saving || phoneless.value.length > 0) return
  const { category, words } = draft.value
  const how = quiet.value ? { listSeed: newListSeed() } : { realCards: realCards.value }
  void play({
    type: 'start-round',
    category,
    words,
    names: names.value,
    quiet: quiet.value,
    ...how,
  })
}

function ask(): void {
  const { category, words } = draft.value
  if (!table.saving) void play({ type: 'ask-names', category, words })
}

const next = (): void => (asks.value ? ask() : start())

shareCategory(draft)

useKeys({ keys: () => ['Space'], press: next })
useKeys({
  keys: () => (hasScores.value && !isField(document.activeElement) ? ['Esc'] : []),
  press: () => emit('back'),
})
</script>

<template>
  <PanelBody>
    <div
      ref="form"
      class="stack form"
      @keydown="ignoreLeadingSpace"
      @keydown.enter.exact="stepOnEnter($event, next)"
    >
      <h2 class="prompt clipped">{{ namer(match.names)(phase.picker) }} picks the category</h2>
      <CategoryField
        v-model:category="draft.category"
        v-model:words="draft.words"
        :used="match.view.categoriesUsed"
        :focused="nextField === 'category'"
        @rolled="focusNames"
      >
        <CheckField
          v-if="quiet || match.view.quiet || withPhone.length > 0"
          v-model="quiet"
          @change="focusNames"
        >
          Quiet mode
        </CheckField>
      </CategoryField>
      <p v-if="phoneless.length > 0" class="warning" role="status">
        Quiet mode needs a phone each.
      </p>
      <p v-else-if="quiet" class="hint">Game Names: from the phones, or typed here.</p>
      <p v-else class="hint">
        Game Names: {{ onDevice ? 'type them' : 'Enter after each' }}, or just say them.
      </p>

      <NameField
        v-for="seat in phase.competitors"
        :key="seat"
        v-model="draft.names[seat]"
        :player="match.names[seat] ?? ''"
        :words="draft.words"
        :focused="nextField === seat"
        :repeated="repeated.includes(seat)"
        :phone="phoneOf(seat)"
      />

      <div class="row">
        <CheckField
          :model-value="realCards && !quiet"
          class="grow"
          :disabled="quiet"
          @update:model-value="realCards = $event"
          @change="focusNames"
        >
          Real cards
        </CheckField>
        <KeyButton hotkey="P" @press="emit('roster')">Join or leave</KeyButton>
        <IconButton
          v-if="hasScores"
          :icon="ArrowLeft"
          :label="`Back to the scores${onDevice ? '' : ' (Esc)'}`"
          @click="emit('back')"
        />
      </div>
    </div>
    <template #next>
      <KeyButton
        v-if="asks"
        hotkey="Ctrl Enter"
        detail="for their Game Names"
        primary
        large
        @press="ask"
      >
        Ask the phones
      </KeyButton>
      <KeyButton
        v-else-if="phoneless.length > 0"
        :detail="`No phone: ${who(phoneless)}`"
        large
        disabled
      >
        Start the round
      </KeyButton>
      <KeyButton
        v-else
        hotkey="Ctrl Enter"
        :detail="awaited.length > 0 ? `Waiting for ${who(awaited)}` : undefined"
        :primary="awaited.length === 0"
        large
        @press="start"
      >
        Start the round
      </KeyButton>
    </template>
  </PanelBody>
</template>

<style scoped>
.form {
  gap: 0.3rem;
}
</style>
