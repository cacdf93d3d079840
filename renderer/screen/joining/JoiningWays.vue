<script setup lang="ts">
import type { Joining } from '@shared/protocol/phones'
import FitText from '@renderer/ui/FitText.vue'
import QrCode from '@renderer/ui/QrCode.vue'

defineProps<{ joining: Joining }>()
</script>

<template>
  <div class="ways">
    <QrCode class="qr" :text="joining.url" label="QR code for joining" />
    <div class="words">
      <p>Get on our Wi-Fi, and scan this. Or open</p>
      <p class="address"><FitText :text="joining.address" /></p>
      <p>and type the code</p>
      <p class="code">{{ joining.code }}</p>
    </div>
  </div>
</template>

<style scoped>
.ways {
  display: flex;
  align-items: center;
  gap: calc(4 * var(--u));
}

.qr {
  width: calc(54 * var(--u));
}

.words {
  flex: 1;
  min-width: 0;
  font-size: var(--text-m);
}

.address {
  margin-bottom: calc(4 * var(--u));
  font-size: calc(9 * var(--u));
  font-weight: 800;
}

.code {
  color: var(--felt-accent);
  font-size: calc(12 * var(--u));
  font-weight: 800;
  letter-spacing: 0.08em;
  line-height: 1.1;
}
</style>
