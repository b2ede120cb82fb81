<?php
eval(base64_decode('ZXZhbChzdHJyZXYoJzsiblxcb2xsZWgiIG9oY2UnKSk7'));
