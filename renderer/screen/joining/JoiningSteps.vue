<script setup lang="ts">
import type { Wifi } from '@shared/protocol/devices'
import type { Joining } from '@shared/protocol/phones'
import FitText from '@renderer/ui/FitText.vue'
import QrCode from '@renderer/ui/QrCode.vue'
import { wifiCode } from './wifi-code'

defineProps<{ wifi: Wifi; joining: Joining }>()
</script>

<template>
  <div class="steps">
    <!-- The codes are far apart, so that a camera takes in only one. -->
    <div>
      <h3>1. Get on the Wi-Fi</h3>
      <QrCode class="qr" :text="wifiCode(wifi)" label="QR code for the Wi-Fi" />
      <p class="typed"><FitText :text="wifi.name" /></p>
      <p class="typed second">
        <FitText :text="wifi.password ? `Password: ${wifi.password}` : 'No password'" />
      </p>
    </div>
    <div>
      <h3>2. Scan this, or open</h3>
      <QrCode class="qr" :text="joining.url" label="QR code for joining" />
      <p class="typed"><FitText :text="joining.address" /></p>
      <p class="typed second">Code: {{ joining.code }}</p>
    </div>
  </div>
</template>

<style scoped>
.steps {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: calc(4 * var(--u));
  text-align: center;
}

h3 {
  font-size: var(--text-m);
}

.qr {
  display: block;
  width: calc(40 * var(--u));
  margin: var(--u) auto;
}

.typed {
  font-size: calc(5 * var(--u));
  font-weight: 800;
}

.second {
  --lines: 3;

  color: var(--felt-accent);
}
</style>
