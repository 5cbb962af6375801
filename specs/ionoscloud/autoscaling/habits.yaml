owned: [sourceMac, sourceIp, targetIp, icmp*, portRange*]
