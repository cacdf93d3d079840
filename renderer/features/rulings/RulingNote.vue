<script setup lang="ts">
import type { ResultRecord } from '@shared/protocol/results'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { useAnswer } from '@renderer/link/questions'

/** Tells whoever types a sheet not to allow for a ruling themselves, without saying whose it is. */
const props = defineProps<{ view: OpenSheet; correcting?: ResultRecord }>()

const about = useAnswer('ruling.about', () => {
  const { heat, sittingId } = props.view
  if (heat) return { subject: { kind: 'heat', ...heat } }
  return sittingId === null ? null : { subject: { kind: 'sitting', sittingId } }
})
</script>

<template>
  <p v-if="correcting?.typedSides ?? about?.isRuled" class="hint">
    Type this game as it was played. The referee’s ruling goes on top when it is saved.
  </p>
</template>
