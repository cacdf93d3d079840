<script setup lang="ts">
import { computed } from 'vue'
import type { SheetEdit } from '@shared/score-sheets/edits'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { doubtsAbout, lacking, tieBreakCells } from './cells'
import EitherOr from './EitherOr.vue'
import SheetTask from './SheetTask.vue'
import StandingLines from './StandingLines.vue'

const props = defineProps<{ sheet: LiveSheet }>()
const emit = defineEmits<{ edit: SheetEdit[]; back: []; send: [] }>()

const standing = computed(() => standingOf(props.sheet))
const lack = computed(() => lacking(props.sheet, standing.value))
const doubt = computed(() => lack.value ?? doubtsAbout(props.sheet, standing.value).join(' '))
const cells = computed(() => tieBreakCells(props.sheet, standing.value))
const isTogether = computed(() => props.sheet.sides === 'co-operative')
const rule = computed(() => {
  if (props.sheet.form.bestOf) return 'Games won · '
  if (isTogether.value) return ''
  return props.sheet.winner === 'lowest' ? 'Lowest wins · ' : 'Highest wins · '
})
const edit = (...edits: SheetEdit[]): void => emit('edit', ...edits)
</script>

<template>
  <SheetTask :sheet="sheet" :cells="cells" @edit="edit">
    <template #header>
      <div>
        <p class="hint clipped">
          {{ rule }}
          <bdi>{{ sheet.game }}</bdi>
        </p>
        <h1>{{ cells.length > 0 ? 'Break the tie, and send' : 'Is this right?' }}</h1>
      </div>
    </template>
    <template #before>
      <p v-if="doubt" class="doubt" role="status">{{ doubt }}</p>
      <StandingLines
        v-if="cells.length === 0"
        aria-label="Finishing order"
        :lines="standing.lines"
      />
    </template>
    <!-- Those who are level come first, or a full table would push them out of sight. -->
    <StandingLines v-if="cells.length > 0" aria-label="Finishing order" :lines="standing.lines" />
    <EitherOr
      v-if="isTogether"
      :labels="{ won: 'We won', lost: 'We lost' }"
      :chosen="sheet.outcome"
      @choose="edit({ type: 'outcome', outcome: $event })"
    />
    <template #actions>
      <button type="button" @click="emit('back')">Back</button>
      <button type="button" class="primary" :disabled="lack !== null" @click="emit('send')">
        Send
      </button>
    </template>
  </SheetTask>
</template>

<style scoped>
.doubt {
  color: var(--accent);
  font-size: 0.9rem;
  font-weight: 600;
}

ol {
  padding-block: 0.3rem;
  line-height: 1.45;
}
</style>
