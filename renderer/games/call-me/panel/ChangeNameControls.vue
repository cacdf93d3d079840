<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import { wordCountWarning } from '@shared/base/text'
import type { MoveOf } from '@shared/games/call-me/moves'
import type { LineupView } from '@shared/games/call-me/round-view'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { ignoreLeadingSpace, useTyping } from '@renderer/ui/typing'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { play } from './referee'
import SeatButtons from './SeatButtons.vue'

const props = defineProps<{ match: CallMeMatch; phase: LineupView; seat: Seat }>()
const typed = useTurnDraft(`name of ${props.seat}`, () => '')
const field = useTemplateRef('field')
const typing = useTyping(field, !onDevice)

const warning = computed(() => wordCountWarning(typed.value, props.phase.words))
const opponents = computed(() => props.phase.competitors.filter((seat) => seat !== props.seat))

function change(move: MoveOf<'rename' | 'swap-names'>): void {
  void play({ ...move, seat: props.seat })
}

function rename(): void {
  change({ type: 'rename', name: typed.value.trim() || null })
}

// After a click on a fine, Enter must mean the name and not that button again.
watch(
  () => props.match.revision,
  () => typing.value && field.value?.focus(),
)
</script>

<template>
  <section class="stack">
    <h2 class="prompt clipped">A new name for {{ namer(match.names)(seat) }}</h2>
    <form class="row" @submit.prevent="rename">
      <input
        ref="field"
        v-model="typed"
        class="grow"
        aria-label="New Game Name"
        :placeholder="typing && !onDevice ? 'Type it (Esc for keys)' : 'Call me…'"
        autocomplete="off"
        dir="auto"
        @keydown="ignoreLeadingSpace"
      />
      <KeyButton v-if="!typing && !onDevice" hotkey="T" @press="field?.focus()">Type</KeyButton>
      <KeyButton :hotkey="typing ? 'Enter' : 'S'" primary @press="rename">
        {{ typed.trim() || phase.quiet ? 'Take it' : 'Just say' }}
      </KeyButton>
    </form>
    <p v-if="warning" class="warning">{{ warning }}</p>
    <h3 class="eyebrow">Or swap with</h3>
    <SeatButtons
      :match="match"
      :seats="opponents"
      @pick="change({ type: 'swap-names', with: $event })"
    />
  </section>
</template>
