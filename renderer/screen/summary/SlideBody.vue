<script setup lang="ts">
import EverybodysNames from './EverybodysNames.vue'
import HostMessage from './HostMessage.vue'
import NameCard from './NameCard.vue'
import PodiumSteps from './PodiumSteps.vue'
import SheetColumns from './SheetColumns.vue'
import type { Slide } from './slides'
import StandingsSheet from './StandingsSheet.vue'
import TableIndex from './TableIndex.vue'

defineProps<{ slide: Slide; width: number }>()
</script>

<template>
  <SheetColumns v-if="slide.kind === 'cards'" v-slot="{ items }" :sheet="slide.sheet">
    <NameCard v-for="(card, index) in items" :key="index" :card="card" />
  </SheetColumns>
  <TableIndex v-else-if="slide.kind === 'index'" :sheet="slide.sheet" />
  <StandingsSheet v-else-if="slide.kind === 'standings'" :sheet="slide.sheet" />
  <EverybodysNames v-else-if="slide.kind === 'names'" :sheet="slide.sheet" />
  <PodiumSteps v-else-if="slide.kind === 'podium'" :steps="slide.steps" :final="slide.final" />
  <HostMessage v-else :text="slide.text" :width="width" />
</template>
